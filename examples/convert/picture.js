/** A picture to convert when none is given: a wheel of every hue, in rings. */
export function generatePicture(width = 1920, height = 1080) {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const [across, down] = [(x - width / 2) / height, (y - height / 2) / height];
      const hue = Math.atan2(down, across);
      const radius = Math.hypot(across, down);
      const light = (0.8 + 0.2 * Math.cos(radius * 60)) * (1 - radius * 0.7);
      for (let channel = 0; channel < 3; channel++) {
        pixels[at + channel] = 128 * light * (1 + Math.cos(hue - (channel * 2 * Math.PI) / 3));
      }
      pixels[at + 3] = 255;
    }
  }
  return { width, height, pixels };
}
