// The status line and the buttons that every page has.

export const find = (selector) => document.querySelector(selector);

/** Sets the status line, which a screen reader reads out. A `state` of 'failed' makes it red. */
export function say(state, text) {
  const status = find('#status');
  status.dataset.state = state;
  if (status.textContent !== text || state === 'failed') status.textContent = text;
}

/** Unlike `disabled`, this leaves a button its keyboard focus. Its handler must ignore it itself. */
export const setAvailable = (button, isAvailable) =>
  button.setAttribute('aria-disabled', !isAvailable);
