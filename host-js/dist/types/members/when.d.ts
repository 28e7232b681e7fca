export type Values = readonly (number | bigint | boolean)[];
