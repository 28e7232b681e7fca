// What console.log and toString show of an arena.

/** @param {import('./arena.js').Arena} arena */
export function printArena(arena) {
  const { name, budget } = arena;
  const notes = [
    name && JSON.stringify(name),
    arena.isShared && 'shared',
    arena.isAlive ? `${arena.liveBytes} live bytes` : 'closed',
    budget < Infinity && `budget ${budget}`,
  ];
  return `Arena(${notes.filter(Boolean).join(', ')})`;
}
