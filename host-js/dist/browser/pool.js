import { callbackTableOf } from "./runtime.js";

var CallbackPool = class {
	#runs = {};
	#exports = {};
	imports = {};
	constructor(types) {
		for (const wasm of types) {
			const runs = [];
			this.#runs[wasm] = runs;
			this.imports[wasm] = (number, ...raws) => runs[number](...raws);
		}
	}
	serve(instance) {
		this.#exports = instance.parts.exports;
		callbackTableOf(instance).usePool(this);
	}
	add(wasm, run) {
		const address = this.#exports[`memseg_callback_${wasm}`]?.(this.#runs[wasm].length) ?? 0;
		if (address !== 0) this.#runs[wasm].push(run);
		return address;
	}
};
const callbackPool = (types) => new CallbackPool(types);

export { callbackPool };
//# sourceMappingURL=pool.js.map