// A C header and its notes, to which random declarations are added.

const SCALARS = { f32: 'float', f64: 'double', bool: '_Bool', pointer: 'void *' };

export class Header {
  lines = ['#include <stdint.h>'];
  notes = [];

  /** Declares a layout's type if it needs that, and gives its name. */
  typeOf(layout) {
    const { kind, members, inner, count } = layout;
    if (layout.array) return SCALARS[kind] ?? `${kind[0] === 'u' ? 'u' : ''}int${kind.slice(1)}_t`;
    const [start, end] =
      kind === 'sequence'
        ? [this.typeOf(inner), `[${count}]`]
        : [
            `${kind} { ${members.map((it) => `${this.typeOf(it.layout)} ${it.name}; `).join('')}}`,
            '',
          ];
    const name = `type${this.lines.length}`;
    this.lines.push(`typedef ${start} ${name}${end};`);
    return name;
  }

  /** Each parameter, and the result, is its C and perhaps a note. */
  declare(name, parameters, [result, resultNote]) {
    const noted = parameters.flatMap(([, note]) => note ?? []).join(', ');
    this.lines.push(`${result} ${name}(${parameters.map(([text]) => text).join(', ') || 'void'});`);
    this.notes.push(
      `${this.isAsync ? 'async ' : ''}${name}(${noted})${resultNote ? ` -> ${resultNote}` : ''}`,
    );
  }
}
