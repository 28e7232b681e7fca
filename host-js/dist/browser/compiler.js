import { __exportAll } from "./rolldown-runtime.js";
import { ON_STACK, checkEnough, checkShownSize, isWasmFunction, readString, refuseScalar, roomForText, stringSizeIn, writeString } from "./light.js";
import { CheckedCall, Consuming, Errno, FunctionParameter, Handle, STAGES_AFTER, Staging, Suspension, addressOfFunction, arenaKind, arenaTemplate, arrayKind, arrayTemplate, bufferKind, bufferTemplate, cellOf, checkArena, checkArrayAt, checkConsumable, checkKeepable, checkRecord, checkedSteps, checkedTemplate, codecFor, constantSteps, constantTemplate, constructors_exports, copyOfList, countWritten, directSegment, endLoan, enumCheckOf, enumKind, enumTemplate, failNull, findFunction, functionKind, functionTemplate, handToKeeper, handleKind, handleTemplate, isKnownToCore, isObjects, isSimple, itemsMakerOf, itemsOf, keptSteps, keptTemplate, lengthKind, lengthSlotOf, lengthTemplate, listKind, listObjects, listTemplate, nonNullSteps, nonNullTemplate, outArrayKind, outArrayTemplate, outValueKind, outValueTemplate, outputOf, pointeeOf, pointerKind, pointerTemplate, prepareParent, recordKind, recordTemplate, refuse, returnedBy, roomForTexts, scalarKind, scalarTemplate, segmentKind, segmentTemplate, stagesBefore, statusKind, statusTemplate, stringKind, stringTemplate, structKind, structTemplate, tableOf, tableSize, textKind, textTemplate, toNumber, trimmerOf, variadicKind, variadicTemplate, voidKind, voidTemplate, withinSteps, withinTemplate, writeArena, writeSegment, writeTexts } from "./runtime.js";
import { ArrayOutput, Life, RECORD_LAYOUT, SCALARS, arrayLength, arrayName, arraySet, encodedLength, failDetached, fromWasm, isAddress, isOpenCallback, located, toCount, viewsMemory, zero } from "./base.js";

const MOST_SCALARS = 128;
const SMALL_CELL = 128;
const quote = (text) => JSON.stringify(text) ?? "undefined";
function countScalars({ array, kind, count, inner, _fields }) {
	if (array) return 1;
	if (kind === "sequence") return count * Math.max(1, countScalars(inner));
	return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}
const viewTypeOf = (layout) => layout._type?.arrayName.replace("Array", "");
const dataTo = (address, size) => `(${address} + ${size} < store.bytes.length ? store.data : store.dataTo(${address} + ${size}))`;
function get(layout, at) {
	const number = `data.get${viewTypeOf(layout)}(${at}, ${layout.order === "le"})`;
	return layout.kind === "bool" ? `${number} !== 0` : number;
}
const set = (layout, at, value) => `data.set${viewTypeOf(layout)}(${at}, ${value}, ${layout.order === "le"});`;
function literal(layout, offset, scalar) {
	if (layout.array) return scalar(layout, offset);
	if (layout.kind === "sequence") {
		const element = layout.inner;
		const item = (i) => literal(element, offset + i * element.byteLength, scalar);
		return `[${Array.from({ length: layout.count }, (_, i) => item(i)).join(", ")}]`;
	}
	return `{ ${layout._fields.map((field) => `${quote(field.name)}: ${literal(field.layout, offset + field.offset, scalar)}`).join(", ")} }`;
}
var StructWriter = class {
	constructor(code) {
		this.code = code;
	}
	canWrite(layout) {
		return isSimple(layout) && countScalars(layout) <= MOST_SCALARS;
	}
	#read(layout, value, leaves, offset = 0, name = void 0) {
		const { code } = this;
		const variable = code.temporary();
		const label = quote(name);
		const lines = [`${variable} = ${value};`];
		if (layout.array) {
			leaves.push({
				layout,
				offset,
				variable
			});
			const checked = `toNumber(store, layouts.${layout.kind}, ${variable}, ${label})`;
			const number = layout.kind === "bool" ? `+${variable}` : variable;
			lines.push(`${variable} = ${code.accepts(layout, variable)} ? ${number} : ${checked};`);
		} else if (layout.kind === "sequence") {
			const element = layout.inner;
			lines.push(`${variable} = itemsOf(${variable}, ${layout.count}, ${label});`);
			for (let i = 0; i < layout.count; i++) lines.push(this.#read(element, `${variable}[${i}]`, leaves, offset + i * element.byteLength, name));
		} else {
			lines.push(`if (typeof ${variable} !== 'object' || ${variable} === null) refuse(${label}, 'an object', ${variable});`);
			for (const field of layout._fields) {
				const member = `${variable}[${quote(field.name)}]`;
				lines.push(this.#read(field.layout, member, leaves, offset + field.offset, field.name));
			}
		}
		return lines.join("\n");
	}
	#write(leaves, at) {
		return leaves.map(({ layout, offset, variable }) => set(layout, `${at} + ${offset}`, variable)).join("\n");
	}
	unpack(layout, at) {
		return literal(layout, 0, (scalar, offset) => get(scalar, `${at} + ${offset}`));
	}
	load(layout, address) {
		const at = this.code.temporary();
		return `(${at} = ${address}, ${this.code.local("data", "null")} = ${dataTo(at, layout.byteLength)}, ${this.unpack(layout, at)})`;
	}
	storeScalar(layout, address, value) {
		return `{ const data = ${dataTo(address, layout.byteLength)}; ${set(layout, address, value)} }`;
	}
	zero(address, size, leaves = []) {
		const isFilled = new Array(size <= SMALL_CELL ? size : 0).fill(false);
		for (const { offset, layout } of leaves) isFilled.fill(true, offset, offset + layout.byteLength);
		if (size > SMALL_CELL) return `zero(store, ${address}, ${size});`;
		const lines = [];
		for (let at = 0; at < size; at += 4) if (isFilled.slice(at, at + 4).includes(false)) lines.push(`data.setInt32(${address} + ${at}, 0);`);
		if (lines.length === 0) return "";
		return `{ const data = ${dataTo(address, size)};\n${lines.join("\n")} }`;
	}
	copy(slot, layout) {
		const { code } = this;
		const { byteLength, alignment } = layout;
		const { value, raw } = code.namesOf(slot);
		const type = `${code.pathOf(slot)}.type${layout === slot.type ? "" : ".of"}`;
		const staging = this.#staging(slot);
		const stage = `${staging} = ${code.constant(`codecFor(${type}, store)`)}.stage(${value});`;
		const take = code.take(slot, byteLength, alignment);
		const copyTo = `${staging}.copyTo(store, ${raw}, ${byteLength});`;
		if (!this.canWrite(layout)) return {
			read: stage,
			place: `${take}\n${copyTo}`
		};
		const leaves = [];
		return {
			read: `if (${value}?.[RECORD_LAYOUT] === ${code.constant(type)}) ${stage}
        else {
          ${this.#read(layout, value, leaves)}
        }`,
			place: `${take}
        if (${staging} !== null) ${copyTo}
        else {
          ${this.zero(raw, byteLength, leaves)}
          const data = ${dataTo(raw, byteLength)};
          ${this.#write(leaves, raw)}
        }`
		};
	}
	#staging(slot) {
		const staging = this.code.local(`staging${slot.index}`, "null");
		this.code.onRelease(slot, `if (${staging} !== null) ${staging}.giveBack();`);
		return staging;
	}
	#isPlainScalar(layout) {
		if (!this.canWrite(layout) || countScalars(layout) !== 1) return false;
		let isLittle = false;
		literal(layout, 0, ({ order }) => {
			isLittle = order === "le";
			return "";
		});
		return isLittle;
	}
	toStack(slot) {
		const { code } = this;
		const { value, raw } = code.namesOf(slot);
		if (!this.#isPlainScalar(slot.type)) return { guard: code.handOver };
		const leaves = [];
		return {
			guard: `if (${value}?.[RECORD_LAYOUT] !== undefined) ${code.handOver}`,
			read: `${this.#read(slot.type, value, leaves)}
        ${raw} = ${this.#narrow(leaves[0].layout, leaves[0].variable)};`
		};
	}
	fromStack(layout) {
		if (!this.#isPlainScalar(layout)) return void 0;
		return (raw) => literal(layout, 0, (scalar) => this.#narrow(scalar, raw));
	}
	#narrow({ kind }, raw) {
		const narrowed = `${this.code.constant(`ON_STACK.${kind}.narrow`)}(${raw})`;
		return kind === "f32" ? `Math.fround(${narrowed})` : narrowed;
	}
	objects(slot, element) {
		if (!this.canWrite(element)) return void 0;
		const { code } = this;
		const { value, raw, count, size } = code.namesOf(slot);
		const { byteLength } = element;
		const isGiven = code.local(`isObjects${slot.index}`, "false");
		const objects = code.local(`objects${slot.index}`, "null");
		const staging = slot.type.reads && this.#staging(slot);
		const leaves = [];
		const pack = () => `${staging} = Staging.takeZeroed(${size});
      const { data } = ${staging};
      for (let i = 0, at = 0; i < ${count}; i++, at += ${byteLength}) {
        ${this.#read(element, `${objects}[i]`, leaves)}
        ${this.#write(leaves, "at")}
      }`;
		const fields = element._fields;
		const members = fields.map((it, i) => `const member${i} = ${this.unpack(it.layout, `at + ${it.offset}`)};`);
		const assignments = fields.map(({ name }, i) => `object[${quote(name)}] = member${i};`);
		return {
			isGiven,
			guard: `if (isObjects(${value})) ${isGiven} = true;\nelse ${code.handOver}`,
			read: `if (${isGiven}) {
          ${objects} = listObjects(${value}, ${slot.type.reads});
          ${count} = ${objects}.length;
          ${size} = ${count} * ${byteLength};
          ${staging ? pack() : ""}
        }`,
			place: staging ? `if (${isGiven}) ${staging}.copyTo(store, ${raw}, ${size});` : "",
			collect: (written) => `if (${isGiven}) {
          for (let i = 0, at = ${raw}; i < ${written}; i++, at += ${byteLength}) {
            const data = ${dataTo("at", byteLength)};
            const object = ${objects}[i];
            ${[...members, ...assignments].join("\n")}
          }
        }`
		};
	}
};

const listTemplates = () => /* @__PURE__ */ new Map([
	[arenaKind, arenaTemplate],
	[arrayKind, arrayTemplate],
	[bufferKind, bufferTemplate],
	[enumKind, enumTemplate],
	[functionKind, functionTemplate],
	[handleKind, handleTemplate],
	[listKind, listTemplate],
	[outArrayKind, outArrayTemplate],
	[recordKind, recordTemplate],
	[textKind, textTemplate],
	[variadicKind, variadicTemplate],
	[checkedSteps, checkedTemplate],
	[constantSteps, constantTemplate],
	[keptSteps, keptTemplate],
	[nonNullSteps, nonNullTemplate],
	[withinSteps, withinTemplate],
	[lengthKind, lengthTemplate],
	[outValueKind, outValueTemplate],
	[pointerKind, pointerTemplate],
	[scalarKind, scalarTemplate],
	[segmentKind, segmentTemplate],
	[statusKind, statusTemplate],
	[stringKind, stringTemplate],
	[structKind, structTemplate],
	[voidKind, voidTemplate]
]);
const TEMPLATES = /* @__PURE__ */ listTemplates();

var Writer = class {
	#constants = /* @__PURE__ */ new Map();
	#locals = /* @__PURE__ */ new Map();
	#releases = [];
	#raws = [];
	#templates;
	constructor(signature, templates) {
		this.signature = signature;
		this.#templates = templates;
		this.structs = new StructWriter(this);
		this.given = signature.given.map(({ index }) => `value${index}`);
		this.handOver = `return interpret(${this.given.join(", ")});`;
	}
	templateOf({ kind }) {
		return this.#templates.get(kind) ?? {};
	}
	parameter(slot) {
		const lines = this.templateOf(slot).parameter?.(slot, this) ?? { guard: this.handOver };
		if (lines.raw) this.#raws[slot.index] = lines.raw;
		return lines;
	}
	riders(slot) {
		return slot.riders.map((rider, i) => {
			return (0, this.#templates.get(rider.steps).rider)(slot, this, rider, `slots[${slot.index}].riders[${i}]`);
		});
	}
	rawOf(slot) {
		return this.#raws[slot.index] ?? this.namesOf(slot).raw;
	}
	constant(expression) {
		const name = this.#constants.get(expression) ?? `constant${this.#constants.size}`;
		this.#constants.set(expression, name);
		return name;
	}
	local(name, first) {
		if (!this.given.includes(name)) this.#locals.set(name, first);
		return name;
	}
	temporary() {
		return this.local(`temporary${this.#locals.size}`, "0");
	}
	namesOf({ index }) {
		return {
			value: this.local(`value${index}`, "0"),
			raw: this.local(`raw${index}`, "0"),
			count: this.local(`count${index}`, "0"),
			size: this.local(`size${index}`, "0"),
			segment: this.local(`segment${index}`, "null")
		};
	}
	pathOf(slot) {
		const { parameters, result } = this.signature;
		const path = `slots[${slot.index}]`;
		return slot === result || parameters.includes(slot) ? path : `pointeeOf(${path})`;
	}
	accepts({ kind }, value) {
		return `${this.constant(`ON_STACK.${kind}.accepts`)}(${value})`;
	}
	onRelease({ index }, statement) {
		this.#releases[index] = [statement, ...this.#releases[index] ?? []];
	}
	hold(slot) {
		const { segment } = this.namesOf(slot);
		const held = this.local(`held${slot.index}`, "null");
		const linked = this.local(`linked${slot.index}`, "null");
		this.onRelease(slot, `if (${held} !== null) {
        if (${linked} !== null) ${linked}.giveBack();
        recovery.release(${held});
      }`);
		return `if (${segment} !== null) {
      ${segment}._life.hold();
      ${held} = ${segment}._life;
      if (${held}.links !== null) ${linked} = ${held}.links.hold(${segment});
    }`;
	}
	loan(slot) {
		const loan = this.local(`loan${slot.index}`, "null");
		this.onRelease(slot, `if (${loan} !== null) ${loan}.giveBack();`);
		return loan;
	}
	take(slot, size, alignment) {
		const taken = this.local(`taken${slot.index}`, "0");
		this.onRelease(slot, `if (${taken} !== 0) scratch.giveBack(${taken}, ${size});`);
		return `${this.namesOf(slot).raw} = ${taken} = scratch.${slot.isKept ? "allocate" : "take"}(${size}, ${alignment});`;
	}
	placeCell(slot) {
		const { byteLength, alignment } = cellOf(slot);
		const { raw } = this.namesOf(slot);
		return `${this.take(slot, byteLength, alignment)}\n${this.structs.zero(raw, byteLength)}`;
	}
	countBy(slot, part = "") {
		const { count } = part ? slot.type.of : slot.type;
		if (typeof count !== "function") return `${count}`;
		const values = this.signature.parameters.map((it) => this.namesOf(it).value);
		return `toCount(${this.constant(`${this.pathOf(slot)}.type${part}.count`)}(${values.join(", ")}))`;
	}
	output(slot, output, path) {
		const calling = (name) => (...parts) => `${this.constant(`${this.constant(path)}.${name}`)}(${parts.join(", ")})`;
		const own = this.templateOf(slot).output?.(slot, this) ?? {};
		return {
			fromWasm: own.fromWasm ?? calling("fromWasm"),
			load: own.load ?? calling("load"),
			follow: output.follow && (own.follow ?? calling("follow"))
		};
	}
	receive(slot, receive) {
		const path = this.pathOf(slot);
		const own = outputOf(slot, this.signature);
		const output = this.output(slot, own, `outputOf(${path}, site)`);
		const { value } = this.namesOf(slot);
		const parent = this.signature.parameters[slot.type.within];
		const within = parent ? this.namesOf(parent).value : "undefined";
		if (!output.follow) return { collect: `${value} = ${receive(output)};` };
		const pointee = this.local(`pointee${slot.index}`, "0");
		const free = () => this.constant(`findFunction(instance, ${path}.type.free)`);
		return {
			collect: `${value} = ${receive(output)};`,
			follow: `${pointee} = ${value};
        ${value} = null;
        if (${pointee} !== 0) ${value} = ${output.follow(pointee, this.countBy(slot), within)};`,
			discard: own.discard && `${this.constant(`outputOf(${path}, site)`)}.discard(${value});`,
			free: slot.type.free !== void 0 && `if (${pointee} !== 0) recovery.protect(${free()}, ${pointee});`
		};
	}
	writeConstants() {
		return [...this.#constants].map(([expression, name]) => `const ${name} = ${expression};`).join("\n");
	}
	writeLocals() {
		return [...this.#locals].map(([name, first]) => `let ${name} = ${first};`).join("\n");
	}
	writeReleases() {
		const { result, parameters } = this.signature;
		return [result, ...parameters].reverse().flatMap(({ index }) => this.#releases[index] ?? []).join("\n");
	}
};

function resultLines(slot, code) {
	if (slot.passing === "v") return {};
	const isCopy = slot.passing === "copy";
	const raw = isCopy ? code.namesOf(slot).raw : "returned";
	return {
		place: isCopy && code.placeCell(slot),
		...code.receive(slot, (output) => `hasReturned ? ${output.fromWasm(raw)} : 0`)
	};
}
function emitCall(signature, maySuspend) {
	const { name, parameters, result } = signature;
	const code = new Writer(signature, TEMPLATES);
	const slots = [result, ...parameters];
	const lines = slots.map((slot) => [slot.index, slot === result ? resultLines(slot, code) : code.parameter(slot)]);
	for (const slot of slots) for (const it of code.riders(slot)) lines.push([slot.index, it]);
	const sourcesOf = (stages, wrap = (source) => source) => stages.flatMap((stage) => lines.flatMap(([index, it]) => it[stage] ? wrap(it[stage], index) : []));
	const write = (...parts) => sourcesOf(...parts).join("\n");
	const before = [...stagesBefore(signature).filter((stage) => stage !== "supply"), "start"];
	const raws = signature.passed.map((slot) => code.rawOf(slot));
	const outputs = returnedBy(signature).map((slot) => code.namesOf(slot).value);
	const body = `${write(["supply", "guard"])}
    const earlier = pending.length;
    const stack = recovery.enter();
    const mark = backend.mark();
    let current = 0;
    let returned;
    let hasReturned = false;
    call: {
      try {
        ${write(before, (source, index) => `current = ${index};\n${source}`)}
      } catch (error) {
        pending.push(located(error, slots[current]));
        break call;
      }
      try {
        returned = target(${raws.join(", ")});
        hasReturned = true;
      } catch (error) {
        ${maySuspend ? `if (error instanceof Suspension) error.failCall(site, () => { ${code.writeReleases()} });` : ""}
        recovery.recover(error, stack, mark);
      }
      ${write(STAGES_AFTER, (source, index) => `try {
          ${source}
        } catch (error) {
          pending.push(located(error, slots[${index}]));
        }`)}
    }
    ${code.writeReleases()}
    if (pending.length > earlier) {
      ${sourcesOf(["discard"]).reverse().join("\n")}
      throw recovery.takeFirst(earlier);
    }
    return ${outputs.length > 1 ? `[${outputs.join(", ")}]` : outputs[0] ?? "undefined"};`;
	return `const { instance, scratch, target } = site;
    const { store, recovery, backend } = instance;
    const { pending } = recovery;
    const slots = [...site.parameters, site.result];
    ${code.writeConstants()}
    return {
      ${quote(name)}(${code.given.join(", ")}) {
        if (arguments.length !== ${code.given.length}) return interpret(...arguments);
        ${code.writeLocals()}
        ${body}
      },
    }[${quote(name)}];`;
}

function emitCallback({ signature, outputs }) {
	const { parameters, given, result } = signature;
	const code = new Writer(signature, TEMPLATES);
	const sources = parameters.map((slot, i) => code.output(slot, outputs[i], `site.outputs[${i}]`));
	const values = parameters.map((slot, i) => `${code.namesOf(slot).value} = ${sources[i].fromWasm(`wasm${i}`)};`);
	const handed = given.map((slot) => {
		const { value } = code.namesOf(slot);
		const { follow } = sources[slot.index];
		if (!follow) return value;
		const length = slot.type.count === void 0 && lengthSlotOf(slot, signature);
		const count = length ? `toCount(${code.namesOf(length).value})` : code.countBy(slot);
		const all = outputs[slot.index].seesValues ? parameters.map((it) => code.namesOf(it).value) : null;
		const followed = follow(value, count, "lent", all ? `[${all.join(", ")}]` : "undefined");
		return `${slot.type.nullable ? `${value} === 0 ? null : ` : ""}${followed}`;
	});
	const isCopy = result.passing === "copy";
	const raws = [...isCopy ? ["wasmResult"] : [], ...parameters.map((_, i) => `wasm${i}`)];
	const isReady = code.templateOf(result).answer?.(result, code) ?? "false";
	const lends = sources.some(({ follow }) => follow);
	return `const { signature } = site;
    const { store, recovery, backend } = signature.instance;
    const slots = [...signature.parameters, signature.result];
    ${code.writeConstants()}
    return (${raws.join(", ")}) => {
      const earlier = recovery.pending.length;
      const stack = recovery.enter();
      const mark = backend.mark();
      const address = ${isCopy ? "fromWasm(wasmResult)" : 0};
      ${lends ? "const lent = new Life(store);" : ""}
      ${code.given.map((name) => `let ${name};`).join("\n")}
      ${code.writeLocals()}
      try {
        const handler = site.current();
        ${values.join("\n")}
        const answer = handler(${handed.join(", ")});
        const raw = ${isReady} ? answer : site.send(answer, address);
        recovery.throwSince(earlier);
        return raw;
      } catch (error) {
        return site.recover(error, earlier, stack, mark, address);
      } finally {
        ${lends ? "endLoan(lent);" : ""}
      }
    };`;
}

var support_exports = /* @__PURE__ */ __exportAll({
	ArrayOutput: () => ArrayOutput,
	CheckedCall: () => CheckedCall,
	Consuming: () => Consuming,
	Errno: () => Errno,
	FunctionParameter: () => FunctionParameter,
	Handle: () => Handle,
	Life: () => Life,
	ON_STACK: () => ON_STACK,
	RECORD_LAYOUT: () => RECORD_LAYOUT,
	SCALARS: () => SCALARS,
	Staging: () => Staging,
	Suspension: () => Suspension,
	addressOfFunction: () => addressOfFunction,
	arrayLength: () => arrayLength,
	arrayName: () => arrayName,
	arraySet: () => arraySet,
	checkArena: () => checkArena,
	checkArrayAt: () => checkArrayAt,
	checkConsumable: () => checkConsumable,
	checkEnough: () => checkEnough,
	checkKeepable: () => checkKeepable,
	checkRecord: () => checkRecord,
	checkShownSize: () => checkShownSize,
	codecFor: () => codecFor,
	copyOfList: () => copyOfList,
	countWritten: () => countWritten,
	directSegment: () => directSegment,
	encodedLength: () => encodedLength,
	endLoan: () => endLoan,
	enumCheckOf: () => enumCheckOf,
	failDetached: () => failDetached,
	failNull: () => failNull,
	findFunction: () => findFunction,
	fromWasm: () => fromWasm,
	handToKeeper: () => handToKeeper,
	isAddress: () => isAddress,
	isKnownToCore: () => isKnownToCore,
	isObjects: () => isObjects,
	isOpenCallback: () => isOpenCallback,
	itemsMakerOf: () => itemsMakerOf,
	itemsOf: () => itemsOf,
	layouts: () => constructors_exports,
	listObjects: () => listObjects,
	located: () => located,
	outputOf: () => outputOf,
	pointeeOf: () => pointeeOf,
	prepareParent: () => prepareParent,
	readString: () => readString,
	refuse: () => refuse,
	refuseScalar: () => refuseScalar,
	roomForText: () => roomForText,
	roomForTexts: () => roomForTexts,
	stringSizeIn: () => stringSizeIn,
	tableOf: () => tableOf,
	tableSize: () => tableSize,
	toCount: () => toCount,
	toNumber: () => toNumber,
	trimmerOf: () => trimmerOf,
	viewsMemory: () => viewsMemory,
	writeArena: () => writeArena,
	writeSegment: () => writeSegment,
	writeString: () => writeString,
	writeTexts: () => writeTexts,
	zero: () => zero
});

const MOST_CALLBACK_SOURCES = 256;
var Compiler = class {
	#isForbidden = false;
	#count = 0;
	#callbacks = /* @__PURE__ */ new Map();
	#compile(body) {
		const head = `'use strict'; // ${this.#count++}\nconst { ${Object.keys(support_exports).join(", ")} } = support;`;
		try {
			return new Function("support", "site", "interpret", `${head}\n${body}`);
		} catch (error) {
			if (error instanceof SyntaxError || error instanceof RangeError) throw error;
			this.#isForbidden = true;
			return;
		}
	}
	_call(site, interpret) {
		if (this.#isForbidden) return void 0;
		return this.#compile(emitCall(site, !isWasmFunction(site.target)))?.(support_exports, site, interpret);
	}
	_callback(site) {
		if (this.#isForbidden) return void 0;
		const body = emitCallback(site);
		if (!this.#callbacks.has(body)) {
			if (this.#callbacks.size === MOST_CALLBACK_SOURCES) this.#callbacks.clear();
			this.#callbacks.set(body, this.#compile(body));
		}
		return this.#callbacks.get(body)?.(support_exports, site);
	}
};
const compiler = /* @__PURE__ */ new Compiler();

export { compiler };
//# sourceMappingURL=compiler.js.map