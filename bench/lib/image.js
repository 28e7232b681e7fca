export async function measureImage() {}
