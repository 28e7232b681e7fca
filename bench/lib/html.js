// Making elements, in Node or in a page. Strings are set as text, so none can become markup.

/** `kind` is a tag, with a class after a dot if it has one. */
export function element(document, kind, ...children) {
  const [tag, className] = kind.split('.');
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** What the columns of a table mean, from `{ name, meaning }` for each. */
export function keyElement(document, explained) {
  const entries = explained.flatMap(({ name, meaning }) => [
    element(document, 'dt', name),
    element(document, 'dd', meaning),
  ]);
  return element(document, 'dl.key', ...entries);
}
