// TypeScript's types for declarations, spelt out so that an editor shows C's names and plain types.

import { withoutRiders } from '../../host-js/src/bind/declaration.js';
import { callbackNames } from '../../host-js/src/bind/kinds/function.js';
import { kindOf, returnedBy } from '../../host-js/src/bind/signature.js';
import { untypedByte } from '../../host-js/src/members/untyped.js';
import { isCoreLayout } from '../plan/core-types.js';
import { sourceOf } from '../plan/declared.js';

/** @import { MemberEntry } from '../plan/members.js' */
/** @import { ExternEntry, FunctionEntry, Plan } from '../plan/module.js' */

const BYTES = 'memseg.Segment | ArrayBufferLike | DataView';
const POINTER =
  'number | memseg.Segment | memseg.Callback | { readonly [member: string]: unknown } | null';

/** @type {(type: string) => string} */
const arrayOf = (type) => (/[ |]/.test(type) ? `(${type})[]` : `${type}[]`);

/** @type {(kind: string) => string} */
const scalarOf = (kind) =>
  kind === 'bool' ? 'boolean' : /^[iu]64$/.test(kind) ? 'bigint' : 'number';

/** @type {(declared: any) => boolean} */
const isFilledIn = (declared) =>
  !!kindOf(withoutRiders(declared))?.isFilledIn?.(declared) ||
  !!declared.riders?.some((/** @type {any} */ it) => it.fillsIn);

export class TypeNames {
  /** @param {Plan} plan */
  constructor({ catalog, enums }) {
    const { structs, handles, functionMembers } = catalog;
    const byValues = new Map(enums.map(({ type, name }) => [`${type.values}`, name.local]));
    this.enums = new Map(
      [...catalog.enums].map(([layout, type]) => [layout, byValues.get(`${type.values}`)]),
    );
    this.functionMembers = functionMembers.planned;
    this.structs = new Map(structs.map(({ value, name }) => [value, name.local]));
    this.handles = new Map([...handles.values()].map(({ type, name }) => [type, name.local]));
  }

  /** The type of a layout or a member itself. @type {(type: any) => string} */
  layout(type) {
    const { kind, inner, of } = type;
    if (this.structs.has(type)) return `typeof ${this.structs.get(type)}`;
    if (isCoreLayout(type)) return `typeof memseg.c.${kind}`;
    if (kind === 'sequence') return `memseg.Layout<'sequence', ${this.layout(inner)}>`;
    if (kind === 'pointer' && inner)
      return `memseg.Layout<'pointer', () => ${this.layout(inner())}>`;
    if (type.array) return `memseg.Layout<'${kind}', undefined>`;
    if (kind === 'chars') return "memseg.LeafLayout<'chars', string, string>";
    if (kind === 'function') {
      const handler = this.handler(this.functionMembers.get(type)?.declared.value);
      return `memseg.LeafLayout<'function', number | null, (${handler}) | memseg.Callback | number | null>`;
    }
    if (kind.name === 'context') return 'typeof memseg.c.context';
    if (kind.isHandle) return `typeof ${this.handles.get(type.details.name)}`;
    if (kind.name === 'buffer')
      return `memseg.BufferType<${of === untypedByte ? 'typeof memseg.c.void' : this.layout(of)}>`;
    if (kind.name === 'length')
      return `memseg.Declared<Record<'fills' | 'member' | 'assigns', ${scalarOf(of.kind)}>>`;
    return 'typeof memseg.c.string';
  }

  /** @param {MemberEntry} entry */
  member({ declared: { value }, element, dependence }) {
    const name = this.enums.get(value);
    const plain = element ? this.#leaf(value, element) : this.layout(value);
    const type = name ? `memseg.LeafLayout<'enum', ${name}, ${name}>` : plain;
    return dependence
      ? `memseg.${dependence === 'union' ? 'TaggedLayout' : 'ConditionalLayout'}<${type}>`
      : type;
  }

  /** As `layout`, of a member that was made from an element. @type {(type: any, element: any) => string} */
  #leaf(type, element) {
    if (type.kind === 'bits')
      return `memseg.LeafLayout<'bits', ${scalarOf(element.kind)}, ${scalarOf(element.kind)}>`;
    return `ReturnType<typeof memseg.c.flexible<${this.layout(element)}>>`;
  }

  /** @type {(layout: any, form: 'ValueOf' | 'InputOf') => string} */
  #value(layout, form) {
    if (isCoreLayout(layout))
      return form === 'ValueOf' ? this.gives(layout) : `${this.takes(layout)} | null`;
    return layout.array
      ? (this.enums.get(layout) ?? scalarOf(layout.kind))
      : `memseg.${form}<${this.layout(layout)}>`;
  }

  /** @param {any} element */
  #copied(element) {
    return element.array ? element.array.name : arrayOf(this.#value(element, 'ValueOf'));
  }

  /** What a caller passes for it. @type {(declared: any) => string} */
  takes(declared) {
    const type = withoutRiders(declared);
    const { of, details } = type;
    /** @type {Record<string, () => string>} */
    const forms = {
      pointer: () => POINTER,
      string: () => 'string | memseg.Segment',
      text: () => 'string | Uint8Array | memseg.Segment',
      cursor: () => this.takes(details.buffer),
      id: () => `${this.handles.get(details.name)}`,
      buffer: () => {
        if (of === untypedByte) return `ArrayBufferView | ${BYTES}`;
        if (isCoreLayout(of))
          return `${type.writes ? '' : 'readonly '}${arrayOf(this.#value(of, 'InputOf'))}`;
        if (of.array)
          return `${of.array.name}${of.kind === 'u8' ? ' | Uint8ClampedArray' : ''} | ${BYTES}`;
        const object = this.#value(of, 'InputOf');
        return `${of.members.length ? `${object} | readonly ${object}[] | ` : ''}ArrayBufferView | ${BYTES}`;
      },
      'array of pointers': () => `readonly ${arrayOf(this.takes(of))}`,
      handle: () => `${this.handles.get(details.name)}`,
      record: () => `memseg.RecordOf<${this.layout(of)}> | memseg.Segment`,
      function: () => `(${this.handler(type)}) | memseg.Callback | number`,
      value: () => this.#value(of, 'InputOf'),
      indirect: () => this.takes(of),
      segment: () => 'memseg.Bytes',
      arena: () => 'memseg.Arena',
    };
    const form = forms[kindOf(type)?.name ?? '']?.() ?? this.#value(type, 'InputOf');
    return type.nullable ? `${form} | null` : form;
  }

  /** What a call returns for it, or a callback is given. @type {(declared: any) => string} */
  gives(declared) {
    const type = withoutRiders(declared);
    const { of, details } = type;
    const name = kindOf(type)?.name ?? '';
    /** @type {Record<string, () => string>} */
    const pointers = {
      string: () => 'string',
      text: () => 'string',
      handle: () => `${this.handles.get(details.name)}`,
      record: () => `memseg.RecordOf<${this.layout(of)}>`,
      view: () => 'memseg.Segment',
      indirect: () => this.gives(of),
      array: () => (of.kind.name ? arrayOf(this.gives(of)) : this.#copied(of)),
      function: () => `(${this.#pointerCall(type)})`,
    };
    /** @type {Record<string, () => string>} */
    const others = {
      buffer: () =>
        `${isCoreLayout(of) ? `memseg.LiveArray<${this.layout(of)}>` : 'memseg.Segment'}${type.nullable ? ' | null' : ''}`,
      'array of pointers': () => `${arrayOf(this.gives(of))}${type.nullable ? ' | null' : ''}`,
      value: () => this.gives(of),
      cursor: () => 'number',
      id: () => `${this.handles.get(details.name)}`,
      'allocated handle': () => `${this.handles.get(of.details.name)}`,
      'allocated output': () => (of ? this.#copied(of) : 'string'),
      segment: () => 'memseg.Segment',
      arena: () => 'memseg.Arena',
      void: () => 'void',
      status: () => 'void',
    };
    const isNonNull = declared.riders?.some((/** @type {any} */ { name }) => name === 'nonNull');
    if (pointers[name]) return `${pointers[name]()}${isNonNull ? '' : ' | null'}`;
    return others[name]?.() ?? this.#value(type, 'ValueOf');
  }

  /** @type {(types: any[], names: string[], form: (type: any) => string) => string} */
  #list(types, names, form) {
    return types
      .flatMap((type, i) => (isFilledIn(type) ? [] : [`${names[i]}: ${form(type)}`]))
      .join(', ');
  }

  /** The JavaScript function that may be passed for a c.function. @param {any} type */
  handler({ details }) {
    const { parameters, result, options } = details;
    return this.#handler(parameters, callbackNames.get(details) ?? [], result, options?.async);
  }

  /** @param {ExternEntry} entry */
  extern({ parameters, names, result, isAsync }) {
    return this.#handler(
      parameters.map(({ value }) => value),
      names,
      result.value,
      isAsync,
    );
  }

  /** @type {(parameters: any[], names: string[], result: any, isAsync: boolean) => string} */
  #handler(parameters, names, result, isAsync) {
    const kind = kindOf(result);
    const answer = kind?.hasNoValue
      ? 'void'
      : this.takes(result) + (kind?.name === 'string' ? ' | null' : '');
    const list = this.#list(parameters, names, (type) => this.gives(type));
    return `(${list}) => ${answer}${isAsync ? ` | PromiseLike<${answer}>` : ''}`;
  }

  /** @param {any} type a c.function that C gives, which has no notes and so no out-values */
  #pointerCall({ details }) {
    return `(${this.#list(details.parameters, callbackNames.get(details) ?? [], (type) => this.takes(type))}) => ${this.gives(details.result)}`;
  }

  /** @param {FunctionEntry} entry */
  variable({ name, result, from }) {
    const type = this.gives(result.value);
    // The address of an array or a struct is never NULL.
    return `readonly ${name}: ${from.access?.getter ? type : type.replace(/ \| null$/, '')};`;
  }

  /** @param {FunctionEntry} entry */
  property({ name, names, signature, isAsync }) {
    const list = signature.given.map(({ type, index }) => `${names[index]}: ${this.takes(type)}`);
    const outputs = returnedBy(signature).map(({ type, riders, index }) => {
      const isNonNull = riders.some(({ name }) => name === 'nonNull');
      const form = isNonNull ? this.gives(type).replace(/ \| null$/, '') : this.gives(type);
      return { form, label: index === signature.result.index ? 'result' : names[index] };
    });
    const all =
      outputs.length > 1
        ? `[${outputs.map(({ form, label }) => `${label}: ${form}`).join(', ')}]`
        : (outputs[0]?.form ?? 'void');
    const key = /^(new|get|set|readonly)$/.test(name) ? sourceOf(name) : name;
    const parameters =
      list.join(', ').length > 70
        ? `\n${list.map((it) => `    ${it},\n`).join('')}  `
        : list.join(', ');
    return `${key}(${parameters}): ${isAsync ? `Promise<${all}>` : all};`;
  }
}
