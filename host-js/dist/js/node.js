import { compiler } from "./compiler.js";
import { attach as attach$1 } from "./runtime.js";
import { joinRuntime as joinRuntime$1, load as load$1, loadShared as loadShared$1 } from "./load.js";

export * from "./index.js"

function compiling(options = {}) {
	if (typeof options !== "object" || !options || options.compiler !== void 0) return options;
	return Object.setPrototypeOf({
		...options,
		compiler
	}, Object.getPrototypeOf(options));
}
const attach = (module, options) => attach$1(module, compiling(options));
const load = (source, options) => load$1(source, compiling(options));
const loadShared = (source, options) => loadShared$1(source, compiling(options));
const joinRuntime = (ticket, options) => joinRuntime$1(ticket, compiling(options));

export { attach, joinRuntime, load, loadShared };
//# sourceMappingURL=node.js.map