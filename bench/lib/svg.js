// What the plots share. `tools` is `{ Plot, document }`: Node imports both, and the page has its own.

/** Each stands out from a light page and from a dark one. */
export const [BLUE, ORANGE, GREEN, RED] = ['#3b82dc', '#d36f0c', '#2e9660', '#e0434f'];

export function svgElement({ document }, tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
  element.append(...children);
  return element;
}

export const svgText = (tools, text, attributes) =>
  svgElement(tools, 'text', { 'text-anchor': 'start', ...attributes }, text);

/** Draws with Observable Plot. A screen reader gets `description`, and none of the parts. */
export function drawPlot({ Plot, document }, description, options) {
  const svg = Plot.plot({ document, ...options });
  // A strict content security policy refuses a style element, and nothing here needs Plot's.
  svg.querySelector('style')?.remove();
  svg.setAttribute('font-size', 12);
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', description);
  return svg;
}
