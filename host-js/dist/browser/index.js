import { Arena, Names, Runtime, atomics, attach, copyElements, layoutOf, print, readInto, runtimeOf, toStream, wasmHook } from "./runtime.js";
import { SegmentError } from "./base.js";
import * as c from "./c.js";
import { Segment, prefixAllocator, slicingAllocator } from "./memory.js";
import { joinRuntime, leaveRuntime, load, loadShared, receive, share } from "./load.js";

const MOST_SHARED = 256;
var Parameters = class {
	#names = new Names();
	values = /* @__PURE__ */ new Map();
	functions = /* @__PURE__ */ new Map();
	has = (name) => this.#names.has(name);
	refer(value) {
		const name = this.values.get(value) ?? this.#names.claim(`$${this.values.size}`);
		this.values.set(value, name);
		return name;
	}
	flags({ value }) {
		return `${value}`;
	}
	define(wanted, rest) {
		const name = this.functions.get(rest) ?? this.#names.claim(wanted);
		this.functions.set(rest, name);
		return name;
	}
	identify(layout) {
		return this.refer(layout);
	}
};
var Compiler = class {
	#isForbidden = false;
	#count = 0;
	#shared = /* @__PURE__ */ new Map();
	_compile(procedure, otherwise) {
		if (this.#isForbidden) return otherwise(procedure);
		const scope = new Parameters();
		const factory = print(procedure, scope);
		const source = [
			`const [${[...scope.values.values()]}] = values;`,
			...[...scope.functions].map(([rest, name]) => `function ${name}${rest}`),
			`return ${factory};`
		].join("\n");
		const make = this.#shared.get(source) ?? this.#evaluate(source);
		if (!make) return otherwise(procedure);
		if (procedure.isCallback) {
			if (this.#shared.size === MOST_SHARED) this.#shared.clear();
			this.#shared.set(source, make);
		}
		return make([...scope.values.keys()]);
	}
	#evaluate(source) {
		try {
			return new Function("values", `'use strict'; // ${this.#count++}\n${source}`);
		} catch (error) {
			if (error instanceof SyntaxError || error instanceof RangeError) throw error;
			this.#isForbidden = true;
			return;
		}
	}
};
const compiler = /* @__PURE__ */ new Compiler();

export { Arena, Runtime, Segment, SegmentError, atomics, attach, c, compiler, copyElements, joinRuntime, layoutOf, leaveRuntime, load, loadShared, prefixAllocator, readInto, receive, runtimeOf, share, slicingAllocator, toStream, wasmHook };
//# sourceMappingURL=index.js.map