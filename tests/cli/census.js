// Counts a header's names without the command's reader, which uses the syntax tree and debug
// information. Here the preprocessor lists the macros, and the compiler is asked of each word.

/** `compile` runs the compiler after the header, with the arguments that it is given. */
export function namesDeclaredIn(folder, compile, header) {
  const [macros, words, tags] = [new Set(), new Set(), new Set()];
  const system = new Set();
  let isOwn = false;
  folder.write({ 'empty.c': '' });
  for (const line of compile('-E', '-dD', 'empty.c').stdout.split('\n')) {
    const [, file, flags] = /^# \d+ "(.*)"(.*)/.exec(line) ?? [];
    const [, directive, macro] = /^#(\w+) ?(\w*)/.exec(line) ?? [];
    if (file) isOwn = file === header || !(flags.includes('3') || file.startsWith('<'));
    else if (directive === 'define' && isOwn) macros.add(macro);
    else if (directive === 'undef') macros.delete(macro);
    else if (!directive) {
      const code = line.replace(/"(\\.|[^"\\])*"/g, '');
      for (const word of code.match(/\b[A-Za-z_]\w*/g) ?? []) (isOwn ? words : system).add(word);
      if (isOwn)
        for (const [, tag] of code.matchAll(/\b(?:struct|union|enum) (\w+)/g)) tags.add(tag);
    }
  }
  const isOwnName = (word) => !system.has(word) && !word.startsWith('__');
  const asked = [...words].filter(isOwnName);
  // Only a name of the file's scope has a type there. A keyword cannot be a parameter's name.
  const lines = asked.map(
    (word, i) =>
      `#undef ${word}\n__typeof__(${word}) *census_a${i}; void census_b${i}(int (*${word})(void)) {}\n`,
  );
  folder.write({ 'census.c': lines.join('') });
  const quietly = ['-ferror-limit=0', '-fno-spell-checking', '-fno-caret-diagnostics'];
  const { stderr } = compile('-fsyntax-only', ...quietly, 'census.c');
  const refused = new Set(stderr.match(/(?<=^census\.c:)\d+(?=:\d+: error)/gm));
  const found = asked.filter((_, i) => !refused.has(`${2 * i + 2}`));
  return [...new Set([...macros, ...[...tags].filter(isOwnName), ...found])];
}

/** The names that a generated module neither exports, nor binds, nor lists with a reason. */
export async function namesMissingFrom(folder, stem, names) {
  const [script, types] = [folder.read(`${stem}.js`), folder.read(`${stem}.d.ts`)];
  const listed = script.match(/^\/\/ Not bound, since .*:(\n\/\/ {3}.*)+/gm) ?? [];
  const known = new Set([
    ...Object.keys(await folder.import(`${stem}.js`)),
    ...(types.match(/(?<=^export type )\w+/gm) ?? []),
    ...(/^export interface Bindings \{$.*?^\}/ms
      .exec(types)[0]
      .match(/(?<=^ {2}(readonly )?)\w+/gm) ?? []),
    ...listed.flatMap((block) => block.slice(block.indexOf('\n')).match(/\w+/g)),
  ]);
  return names.filter((name) => !known.has(name));
}
