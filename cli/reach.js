// Reachability in a directed graph.

/**
 * The nodes from which one of `ends` can be reached, each with the first end that was found for it.
 * @template Node
 * @param {Iterable<Node>} ends
 * @param {Iterable<[from: Node, to: Node]>} edges
 * @returns {Map<Node, Node>}
 */
export function reaching(ends, edges) {
  /** @type {Map<Node, Node[]>} */
  const sources = new Map();
  for (const [from, to] of edges) sources.get(to)?.push(from) ?? sources.set(to, [from]);
  const found = new Map([...ends].map((end) => [end, end]));
  for (const [node, end] of found)
    for (const source of sources.get(node) ?? []) if (!found.has(source)) found.set(source, end);
  return found;
}
