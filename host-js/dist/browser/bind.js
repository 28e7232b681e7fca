import { ADDRESS_LIMIT, ALONE, Argument, CALLBACK, CODES, CONSUMED, COPY, COUNTED, CallbackSite, FREES, HANDLE_STATE, INSPECT, KEPT, Life, MEASURED, NO_VIEWS, NULLABLE, POINTER, READS, RECORD_LAYOUT, RESULT, SCALARS, SIZED, SegmentError, Site, Store, TextForm, U8, UNCLAIMED, WAITED, WRITES, addressIn, addressMember, alignUp, announceOutput, answerStatus, arrayAt, assignMembers, assignObjects, badArgument, beginAnew, beginBrief, beginCall, beginCallback, boundFunctionAt, callAsyncHandler, callWaiting, callbackFailed, caught, checkAccess, checkAlignment, checkAnswer, checkBool, checkCountOf, checkEnough, checkEnum, checkF32, checkF64, checkFunction, checkI16, checkI32, checkI64, checkI8, checkLayout, checkNonNull, checkOptions, checkPending, checkPointer, checkResult, checkShownSize, checkShownSizeOf, checkSize, checkStatus, checkTarget, checkU16, checkU32, checkU64, checkU8, clearErrno, codecOf, collectItems, copy, copyArrayIn, copyBack, copyRecord, countBy, countOf, countWritten, dataOf, eachItem, elementOf, encodedLength, endBrief, endCall, endCallback, endWait, errnoOf, fail, failed, findTarget, freeFunction, freeOwned, fromWasm, functionParameter, handlerOf, holding, indexAt, isAddress, isBool, isLayout, isObject, joinQueue, listAt, listObjects, located, mallocString, move, noteRepeats, observed, outsideArraySize, placeArray, placeBuffer, placeItems, placeList, placeString, placeStruct, placeText, pointerType, protect, putVariadic, readObjects, readString, refreshInput, refuseMember, reinterpret, resultAt, returnArray, rewriteObjects, runCleanup, scalarOfArray, segmentOf, sequenceMember, shownAfter, stackOf, startPolling, startTurn, statusOf, stringAt, suspendable, takeAllAsArguments, takeArray, takeCell, takeErrno, takeFunction, takeList, takeObjects, takePointer, takeString, takeStruct, takeText, terminatedTextAt, textAt, textForm, toBigInt, toBool, toF32, toI16, toI8, toU16, toU32, toU64, toU8, trapped, valueAt as valueAt$1, valuesAt, viewsOf, waitTurn, watchInput, wipeCell, wipeCopy, zeroArray, zeroBuffer, zeroPadding } from "./calls.js";
import { Segment, endLoan, givenCount, lent, lentBufferAt, lentLife, partOfArgument, putString, rebase, recordAt, takeRecord, toSegment, viewAt, viewHeap } from "./segments.js";
import { GROUPS, bufferMember, checkSized, groupOf, groupParts, handleMember, isInteger, lengthMember, pairsOf, planObjects, planStruct, pointerMember, readerOf, refuseType, replanObjects, resolve as resolve$1, sequenceOf, storePlanned, textMember, toNumber, u32, writerOf } from "./layouts.js";
import { LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, checkConsumable, checkKeepable, checkNotFreed, checkParent, consume, endWithArgument, handToKeeper, handleAt, handleType, holdHandle, inside, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle } from "./handles.js";

var Variable = class {
	constructor(name, initial = 0) {
		this.name = name;
		this.initial = initial;
	}
};
var Expression = class {
	constructor(operation, ...operands) {
		this.operation = operation;
		this.operands = operands;
	}
};
var Alias = class {
	constructor(target) {
		this.target = target;
	}
	set(target) {
		this.target = target;
	}
};
const resolve = (operand) => operand instanceof Alias ? resolve(operand.target) : operand;
var Constant = class {
	valueOf() {}
};
var Named = class extends Constant {
	constructor(parts) {
		super();
		this.names = Object.keys(parts).filter((name) => parts[name]);
		this.value = this.names.reduce((all, name) => all | Number(parts[name]), 0);
	}
	valueOf() {
		return this.value;
	}
};
const listOf = (...values) => values;
var Procedure = class {
	site = new Variable("site");
	target = new Variable("target");
	argumentCount = new Variable("arguments.length");
	call = new Variable("call");
	parameters = [];
	setUp = [];
	begin = null;
	steps = [];
	returned = void 0;
	onError = () => {};
	mayThrowOn = false;
	cleanup = [];
	end = () => {};
	constructor({ name, isCallback }) {
		this.name = isCallback ? "callback" : name;
		this.isCallback = isCallback;
	}
	get isAsync() {
		return this.steps.some(({ awaits }) => awaits);
	}
};

const flagsOf = ({ type, isKept, isItem }, more) => new Named({
	READS: type.reads && 1,
	WRITES: type.writes && 2,
	NULLABLE: type.nullable && 4,
	KEPT: isKept && 8,
	COUNTED: type.counted && 16,
	ALONE: isItem && 32,
	...more
});
var Code = class {
	stages = /* @__PURE__ */ new Map();
	constructor(signature) {
		this.signature = signature;
		this.procedure = new Procedure(signature);
		this.call = this.procedure.call;
		this.site = this.procedure.site;
	}
	stepsOf(...stages) {
		return stages.flatMap((stage) => this.stages.get(stage) ?? []);
	}
	emit(stage, operation, operands, { name, initial, ...options } = {}) {
		const into = name === void 0 ? void 0 : new Variable(name, initial);
		const steps = this.stages.get(stage) ?? [];
		this.stages.set(stage, steps);
		steps.push({
			operation,
			operands,
			into,
			...options
		});
		return into;
	}
	emitAt(slot, stage, operation, operands, options) {
		return this.emit(stage, operation, [
			this.call,
			slot.at,
			...operands
		], options);
	}
	once(name, operation, ...operands) {
		const { setUp } = this.procedure;
		const same = setUp.find((it) => it.operation === operation && it.operands.every((own, i) => own === operands[i]));
		const into = same?.into ?? new Variable(name);
		if (!same) setUp.push({
			operation,
			operands,
			into
		});
		return into;
	}
	take(slot, operation, ...operands) {
		const name = `${slot.name}Arg`;
		slot.taken.set(this.emitAt(slot, "check", operation, [slot.value, ...operands], { name }));
		return slot.taken.target;
	}
	hold(stage, operation, operands, name, release) {
		const held = this.emit(stage, operation, operands, {
			name,
			initial: null
		});
		this.emit("release", release, [this.call, held]);
		return held;
	}
	tracksArguments(counts = (kind) => kind.mayBeKept || kind.hasLength) {
		const { parameters, isCallback } = this.signature;
		const mayAlias = !isCallback && parameters.some(({ kind }) => counts(kind));
		const checks = this.stepsOf("check");
		if (mayAlias && !checks.some(({ operation }) => operation === takeAllAsArguments)) this.stages.set("check", [{
			operation: takeAllAsArguments,
			operands: [this.call]
		}, ...checks]);
		return mayAlias;
	}
	use(slot, stage, operation, ...operands) {
		this.emit(stage, operation, [slot.taken, ...operands]);
	}
	place(slot, stage, operation, ...operands) {
		const name = `${slot.name}At`;
		slot.raw.set(this.emit(stage, operation, [slot.taken, ...operands], { name }));
	}
	placeAt(slot, operation, ...operands) {
		slot.raw.set(this.emitAt(slot, "place", operation, operands, { name: `${slot.name}At` }));
	}
	count(slot, stage, count, unless) {
		if (typeof count !== "function") return count;
		const length = count._slotIn?.(this.signature.parameters);
		if (length) return length.value;
		const values = this.signature.parameters.map((it) => stage === "rule" ? it.value : it.shown);
		const options = {
			name: `${slot.name}Count`,
			unless
		};
		return this.emitAt(slot, stage, countBy, [count, ...values], options);
	}
};

const ANYWHERE = [
	"parameter",
	"result",
	"callbackParameter",
	"callbackResult"
];
const BOTH_WAYS = [
	"parameter",
	"result",
	"callbackParameter"
];
var Declaration = class {
	kind = null;
	of = null;
	reads = false;
	writes = false;
	count = void 0;
	counted = false;
	nullable = false;
	measures = -1;
	free = void 0;
	within = -1;
	isKept = false;
	carries = 0;
	only = null;
	riders = [];
	details = null;
	get [COPY]() {
		return SegmentError;
	}
	constructor(parts) {
		Object.freeze(Object.assign(this, parts));
	}
};
const declare = (parts) => new Declaration(parts);
const narrowed = (only, places) => places.filter((place) => only?.includes(place) ?? true);
function modify(type, changes, places, rider) {
	const base = type instanceof Declaration ? type : declare({ of: checkLayout(type) });
	const riders = rider ? [...base.riders, rider] : base.riders;
	return declare({
		...base,
		...changes,
		only: narrowed(base.only, places),
		riders
	});
}
const withoutRiders = (type) => type instanceof Declaration && !type.kind ? type.of : type;
function checkFree(free) {
	if (typeof free !== "string") checkFunction(free, "a free that is no export's name");
}
function checkCount(count) {
	if (typeof count !== "function") checkSize(count, "a count");
}
function checkElements(element, count) {
	checkSized(element);
	checkCount(count);
}

const pointerCell = () => ({
	byteLength: POINTER.size,
	alignment: POINTER.size
});
const freedOnceCopied = ({ only }, free = "free") => ({
	free,
	only: narrowed(only, ["result"])
});
const cellOf = ({ kind, type }) => kind.cell?.(type);
function placeCell(slot, code, { byteLength, alignment } = cellOf(slot)) {
	const options = { name: `${slot.name}At` };
	slot.raw.set(code.emitAt(slot, "place", takeCell, [byteLength, alignment], options));
	return slot.raw;
}
function receive$1(slot, code, raw) {
	const { kind, type, name } = slot;
	if (!kind.follow) return slot.final.set(kind.receive?.(slot, code, raw));
	const address = new Expression(toU32, raw);
	const unless = [raw, 0];
	const count = code.count(slot, "follow", type.count, unless);
	const within = code.signature.parameters[type.within]?.value;
	const [follow, ...operands] = kind.follow(slot, code, count, within);
	const options = {
		name,
		initial: null,
		unless
	};
	slot.final.set(code.emitAt(slot, "follow", follow, [address, ...operands], options));
	if (type.free === void 0) return;
	const free = code.once("free", freeFunction, code.site, type.free);
	code.emitAt(slot, "free", freeOwned, [free, address], { unless });
}

const ON_STACK = {
	i8: [
		"i",
		checkI8,
		toI8
	],
	u8: [
		"i",
		checkU8,
		toU8
	],
	i16: [
		"i",
		checkI16,
		toI16
	],
	u16: [
		"i",
		checkU16,
		toU16
	],
	i32: ["i", checkI32],
	u32: [
		"i",
		checkU32,
		toU32
	],
	i64: ["j", checkI64],
	u64: [
		"j",
		checkU64,
		toU64
	],
	f32: ["f", checkF32],
	f64: ["d", checkF64],
	bool: [
		"i",
		checkBool,
		toBool
	],
	pointer: [
		"i",
		checkPointer,
		toU32
	]
};
const passingOf = ({ kind }) => ON_STACK[kind][0];
const checkOf = ({ kind }) => ON_STACK[kind][1];
function fromStack({ kind }, raw) {
	const [, , convert] = ON_STACK[kind];
	return convert ? new Expression(convert, raw) : raw;
}
function isValueOf({ kind, _type }, value) {
	if (kind === "pointer") return isAddress(value);
	return kind === "bool" ? typeof value === "boolean" : _type?.accepts(value) === true;
}
const receive = ({ type }, _, raw) => fromStack(type._leaf?.stored ?? type, raw);
function fallback(type, onThrow) {
	if (onThrow === void 0 || onThrow === null && type.kind === "pointer") return void 0;
	return isValueOf(type, onThrow) ? onThrow : badArgument("onThrow", `of type ${type.kind}`, onThrow);
}
const scalarKind = {
	name: "scalar",
	places: ANYWHERE,
	passing: passingOf,
	cell: (type) => type,
	isBrief: () => true,
	parameter: (slot, code) => code.emitAt(slot, "check", checkOf(slot.type), [slot.value]),
	receive,
	answer(slot, code, value) {
		code.emitAt(slot, "answer", checkOf(slot.type), [value]);
		return value;
	},
	fallback
};
const pointerKind = {
	name: "pointer",
	places: ANYWHERE,
	passing: passingOf,
	cell: (type) => type,
	hasLifetime: true,
	mayBeKept: true,
	parameter: (slot, code) => slot.raw.set(code.take(slot, takePointer, flagsOf(slot))),
	receive,
	answer: (slot, code, value) => code.emitAt(slot, "answer", checkPointer, [value], { name: "raw" }),
	fallback
};
const enumKind = {
	name: "enum",
	places: ANYWHERE,
	passing: (type) => passingOf(type._leaf.stored),
	cell: (type) => type,
	isBrief: () => true,
	parameter(slot, code) {
		const given = slot.value.target;
		slot.value.set(code.emitAt(slot, "check", checkEnum, [given, slot.type], { name: slot.name }));
	},
	receive,
	answer: (slot, code, value) => code.emitAt(slot, "answer", checkEnum, [value, slot.type], { name: "raw" }),
	fallback: (type, onThrow) => onThrow === void 0 ? onThrow : type._leaf.check(null, onThrow)
};

function kindOf(type) {
	if (type instanceof Declaration) return type.kind;
	if (!isLayout(type)) return void 0;
	if (type.array) return type.kind === "pointer" ? pointerKind : scalarKind;
	if (type.kind === "enum") return enumKind;
	return type._family.lowering?.kind;
}
function newOperands() {
	const value = new Alias(0);
	const final = new Alias(value);
	const [shown, taken, raw, count] = [
		final,
		0,
		value,
		0
	].map((target) => new Alias(target));
	return {
		value,
		final,
		shown,
		taken,
		raw,
		count
	};
}
function slotOf(declared, place, known) {
	const type = withoutRiders(declared);
	const kind = kindOf(type);
	if (!kind && !isLayout(type)) badArgument(known.label, "a type of c", type);
	const passing = kind?.places.includes(place) && (declared.only?.includes(place) ?? true) && kind?.passing(type);
	if (!kind || !passing) fail("argument", `${known.label} cannot be this ${type.kind.name ?? type.kind}`);
	const { riders = [], isKept = false } = declared;
	return {
		...known,
		type,
		kind,
		passing,
		riders,
		isKept,
		...newOperands()
	};
}
function signatureOf(name, declared, resultType, { isAsync, isCallback, names }) {
	if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, "an array", declared);
	const last = declared.at(-1);
	const types = last?.kind?.expand ? [...declared.slice(0, -1), ...last.kind.expand(last)] : declared;
	const parameters = Array.from(types, (type, index) => slotOf(type, isCallback ? "callbackParameter" : "parameter", {
		index,
		at: index,
		name: names?.[index] ?? `arg${index}`,
		label: `parameter ${index} of ${name}`
	}));
	const result = slotOf(resultType, isCallback ? "callbackResult" : "result", {
		index: parameters.length,
		at: new Named({ RESULT: -1 }),
		name: "result",
		label: `the result of ${name}`
	});
	for (const { type, label } of parameters) if (type.measures >= 0 && !parameters[type.measures]?.kind.hasLength) fail("argument", `${label} measures parameter ${type.measures}, which has no length`);
	const passed = [...parameters];
	const carried = parameters.at(-1)?.type.carries ?? 0;
	passed.splice(-1 - carried, carried);
	if (result.passing === "copy") passed.unshift(result);
	const letters = passed.map(({ passing }) => passing === "copy" ? "i" : passing);
	return {
		name,
		parameters,
		given: parameters.filter(({ kind, type, riders }) => !kind.isFilledIn?.(type) && !riders.some((it) => it.fillsIn)),
		passed,
		result,
		wasm: (result.passing === "copy" ? "v" : result.passing) + letters.join(""),
		hasRules: parameters.some(({ type }) => [type.count, type.of?.count].some((count) => typeof count === "function" && !count._slotIn?.(parameters))),
		isAsync: isAsync === true,
		isCallback: isCallback === true
	};
}
const lengthSlotOf = ({ index }, { parameters }) => parameters.find(({ type }) => type.measures === index);
const returnedBy = ({ result, parameters }) => [...result.kind.hasNoValue || result.riders.some((it) => it.hidesValue) ? [] : [result], ...parameters.filter(({ kind }) => kind.isOutValue)];

function callTarget(code) {
	const { call, procedure, signature } = code;
	const { result, passed, isAsync } = signature;
	const raws = passed.map(({ raw }) => raw);
	const hasValue = result.passing !== "v" && result.passing !== "copy";
	const initial = result.passing === "j" ? 0n : 0;
	const options = {
		name: hasValue ? "raw" : void 0,
		initial,
		guard: trapped
	};
	if (!isAsync) return code.emit("call", procedure.target, raws, options);
	code.emit("check", joinQueue, [call]);
	const turn = code.emit("wait", waitTurn, [call], {
		name: "turn",
		awaits: true
	});
	code.emit("wait", startTurn, [call, turn]);
	const target = code.once("waiting", suspendable, procedure.target);
	const raw = code.emit("call", callWaiting, [
		call,
		target,
		...raws
	], {
		...options,
		awaits: true
	});
	code.emit("call", endWait, [call]);
	return raw;
}
function lowerCall(name, types, resultType, options = {}) {
	const signature = signatureOf(name, types, resultType, options);
	const { parameters, given, result, isAsync } = signature;
	const code = new Code(signature);
	const { procedure } = code;
	procedure.parameters = given.map((slot) => new Variable(slot.name));
	for (const [i, slot] of given.entries()) slot.value.set(procedure.parameters[i]);
	for (const { riders, value } of parameters) for (const { fillsIn } of riders) if (fillsIn) value.set(fillsIn.value);
	const raw = callTarget(code);
	if (result.passing !== "v") receive$1(result, code, result.passing === "copy" ? placeCell(result, code) : raw);
	for (const slot of parameters) slot.kind.parameter?.(slot, code);
	const slots = [result, ...parameters];
	for (const slot of slots) for (const rider of slot.riders) rider.lower?.(slot, code);
	const after = code.stepsOf("inspect", "collect", "follow", "verify", "free");
	for (const step of after.slice(0, -1)) if (!step.isSafe) step.guard = caught;
	procedure.steps = [
		...code.stepsOf("check", "read", "measure", "rule", "place", "fill", "commit"),
		...code.stepsOf("wait", "start", "call"),
		...after
	];
	const values = returnedBy(signature).map(({ final }) => final);
	procedure.returned = values.length > 1 ? new Expression(listOf, ...values) : values[0];
	const isBrief = !isAsync && after.length === 0 && parameters.every(({ kind, type, riders }) => kind.isBrief?.(type) && riders.every((it) => it.fillsIn));
	const operands = [
		code.site,
		procedure.argumentCount,
		given.length
	];
	procedure.begin = {
		operation: isAsync ? beginAnew : isBrief ? beginBrief : beginCall,
		operands,
		into: code.call
	};
	if (isBrief) for (const step of code.stepsOf("call")) step.guard = void 0;
	procedure.onError = isBrief ? failed : caught;
	procedure.cleanup = code.stepsOf("release").reverse();
	procedure.end = isBrief ? endBrief : endCall;
	procedure.mayThrowOn = isBrief && procedure.cleanup.length > 0;
	return {
		signature,
		procedure
	};
}

function lowerArgument(slot, code, raw, life) {
	const { kind, type, passing, name } = slot;
	const address = new Expression(toU32, raw);
	if (!kind.follow) return slot.value.set(kind.receive?.(slot, code, passing === "copy" ? address : raw));
	slot.value.set(address);
	const unless = type.nullable ? [raw, 0] : void 0;
	const length = type.count === void 0 && lengthSlotOf(slot, code.signature);
	let count = length ? length.value : code.count(slot, "follow", type.count, unless);
	if (length && !/^u(8|16|32)$/.test(length.type.of.kind)) count = code.emit("follow", givenCount, [count], {
		name: `${name}Count`,
		unless
	});
	const [follow, ...operands] = kind.follow(slot, code, count, life);
	const options = {
		name: `${name}Value`,
		initial: null,
		unless
	};
	slot.final.set(code.emitAt(slot, "follow", follow, [address, ...operands], options));
	slot.shown.set(address);
}
function fallbackOf({ kind, type, passing, label }, onThrow) {
	if (onThrow !== void 0 && (!kind.fallback || kind.hasNoValue)) fail("argument", "onThrow needs a scalar result");
	try {
		return kind.fallback?.(type, onThrow) ?? (passing === "j" ? 0n : 0);
	} catch (error) {
		throw located(error, label);
	}
}
function lowerCallback(name, types, resultType, options = {}, names = void 0) {
	checkOptions(options, {
		onThrow: typeof options?.onThrow,
		async: "boolean"
	});
	const isAsync = options.async === true;
	const signature = signatureOf(name, types, resultType, {
		isCallback: true,
		isAsync,
		names
	});
	const { passed, given, result } = signature;
	const code = new Code(signature);
	const { procedure, call } = code;
	const callee = new Variable("callee");
	const raws = passed.map((slot) => new Variable(slot.name));
	procedure.parameters = [callee, ...raws];
	const address = result.passing === "copy" && code.emit("check", resultAt, [
		call,
		raws[0],
		cellOf(result).byteLength
	], { name: "resultAt" });
	const handler = code.emit("check", handlerOf, [call, callee], { name: "handler" });
	const life = passed.some(({ kind, type }) => (type.of?.kind?.mayBeItem ? type.of.kind : kind).hasLifetime && kind.follow) && code.hold("check", lentLife, [call], "life", endLoan);
	for (const [i, slot] of passed.entries()) if (slot !== result) lowerArgument(slot, code, raws[i], life);
	const values = given.map(({ final }) => final);
	const answer = isAsync ? code.emit("call", callAsyncHandler, [
		call,
		handler,
		...values
	], {
		name: "answer",
		awaits: true
	}) : code.emit("call", handler, values, { name: "answer" });
	code.emit("answer", checkAnswer, [call, answer]);
	procedure.returned = result.kind.answer?.(result, code, answer, address);
	if (!isAsync) code.emit("answer", checkPending, [call]);
	procedure.begin = {
		operation: beginCallback,
		operands: [code.site],
		into: call
	};
	procedure.steps = code.stepsOf("check", "collect", "follow", "call", "answer");
	procedure.onError = callbackFailed;
	procedure.mayThrowOn = true;
	procedure.cleanup = code.stepsOf("release");
	procedure.end = endCallback;
	return {
		signature,
		procedure,
		fallback: fallbackOf(result, options.onThrow),
		waited: isAsync ? WAITED : void 0
	};
}

const [UNUSED, CALL, COUNT, SITE, TARGET, FIRST_PARAMETER] = [
	0,
	1,
	2,
	3,
	4,
	5
];
function perform({ operation, callee, count, a, b, c, from: o }, r) {
	const f = operation ?? r[callee];
	switch (count) {
		case 1: return f(r[a]);
		case 2: return f(r[a], r[b]);
		case 3: return f(r[a], r[b], r[c]);
		case 4: return f(r[a], r[b], r[c], r[o[3]]);
		case 5: return f(r[a], r[b], r[c], r[o[3]], r[o[4]]);
		case 6: return f(r[a], r[b], r[c], r[o[3]], r[o[4]], r[o[5]]);
		case 7: return f(r[a], r[b], r[c], r[o[3]], r[o[4]], r[o[5]], r[o[6]]);
		default: return performLong(f, o, r);
	}
}
const performLong = (f, from, registers) => f(...from.map((i) => registers[i]));
function performAll(instructions, registers, start) {
	for (let i = start; i < instructions.length; i++) {
		const it = instructions[i];
		if (it.awaits) return i;
		if (it.unless >= 0 && registers[it.unless] === it.absent) continue;
		try {
			registers[it.into] = perform(it, registers);
		} catch (error) {
			it.guard(registers[CALL], error);
		}
	}
	return instructions.length;
}
var Assembler = class {
	registers = [];
	#numbers = /* @__PURE__ */ new Map();
	constructor({ call, argumentCount, site, target, parameters }) {
		for (const it of [
			new Variable(""),
			call,
			argumentCount,
			site,
			target,
			...parameters
		]) this.registerOf(it, []);
	}
	registerOf(given, before) {
		let operand = resolve(given);
		if (operand instanceof Expression) {
			const into = new Variable("");
			before.push(...this.assemble({
				...operand,
				into
			}));
			operand = into;
		}
		const known = this.#numbers.get(operand);
		if (known !== void 0) return known;
		if (operand instanceof Variable) this.#numbers.set(operand, this.registers.length);
		return this.registers.push(firstValueOf(operand)) - 1;
	}
	assemble({ operation, operands, into, unless, guard, awaits }) {
		const all = [];
		const isVariable = operation instanceof Variable;
		const from = operands.slice(0, operands.findLastIndex((it) => resolve(it) !== void 0) + 1).map((it) => this.registerOf(it, all));
		const [a = UNUSED, b = UNUSED, c = UNUSED] = from;
		const instruction = {
			operation: isVariable ? null : firstValueOf(operation),
			callee: isVariable ? this.registerOf(operation, all) : UNUSED,
			from,
			count: from.length,
			a,
			b,
			c,
			into: into ? this.registerOf(into, all) : UNUSED,
			unless: unless ? this.registerOf(unless[0], all) : -1,
			absent: unless?.[1],
			guard: guard ?? rethrow,
			awaits: awaits === true
		};
		return [...all, instruction];
	}
};
function firstValueOf(operand) {
	if (operand instanceof Variable) return operand.initial;
	if (operand instanceof Constant) return operand.valueOf();
	return operand instanceof Procedure ? run(operand) : operand;
}
function rethrow(_, error) {
	throw error;
}
function run(procedure) {
	const { parameters, onError, end } = procedure;
	const assembler = new Assembler(procedure);
	const setUp = procedure.setUp.flatMap((step) => assembler.assemble(step));
	const [begin] = assembler.assemble(procedure.begin);
	const steps = procedure.steps.flatMap((step) => assembler.assemble(step));
	const returned = assembler.registerOf(procedure.returned, steps);
	const cleanup = procedure.cleanup.flatMap((step) => assembler.assemble(step));
	return (site, target) => {
		const first = [...assembler.registers];
		first[SITE] = site;
		first[TARGET] = target;
		performAll(setUp, first, 0);
		function start(values) {
			const registers = first.slice();
			registers[COUNT] = values.length;
			for (let i = 0; i < parameters.length; i++) registers[FIRST_PARAMETER + i] = values[i];
			registers[CALL] = perform(begin, registers);
			return registers;
		}
		if (procedure.isAsync) return async (...values) => {
			const registers = start(values);
			try {
				let i = performAll(steps, registers, 0);
				for (; i < steps.length; i = performAll(steps, registers, i + 1)) try {
					registers[steps[i].into] = await perform(steps[i], registers);
				} catch (error) {
					steps[i].guard(registers[CALL], error);
				}
				return registers[returned];
			} catch (error) {
				return onError(registers[CALL], error);
			} finally {
				performAll(cleanup, registers, 0);
				end(registers[CALL]);
			}
		};
		return (...values) => {
			const registers = start(values);
			try {
				performAll(steps, registers, 0);
				return registers[returned];
			} catch (error) {
				return onError(registers[CALL], error);
			} finally {
				if (cleanup.length > 0) performAll(cleanup, registers, 0);
				end(registers[CALL]);
			}
		};
	};
}

const factoryOf = ({ compiler }, procedure) => compiler?._compile(procedure, run) ?? run(procedure);
function bind(binder, what, parameters, result, { isAsync = false, name } = {}) {
	const [found, ownName] = findTarget(binder.instance, what);
	const site = new Site(binder.instance, name ?? ownName);
	const { signature, procedure } = lowerCall(site.name, parameters, result, { isAsync });
	const factory = factoryOf(binder, procedure);
	let target;
	try {
		target = checkTarget(site, found, signature.wasm, isAsync);
	} catch (error) {
		run(procedure)(site, found);
		throw error;
	}
	return factory(site, target);
}
function declareCallback(binder, parameters, result, handler, options) {
	const name = "a callback";
	checkFunction(handler, name);
	const { signature, procedure, ...rest } = lowerCallback(name, parameters, result, options);
	const type = {
		...rest,
		wasm: signature.wasm,
		factory: factoryOf(binder, procedure)
	};
	return new CallbackSite(binder.instance, name, type);
}

var Callback = class {
	#isCallback = true;
	constructor(life, callee) {
		this._life = life;
		this._address = callee.address;
		this._callee = callee;
	}
	get [CALLBACK]() {
		return #isCallback in this ? this : void 0;
	}
	get [COPY]() {
		return SegmentError;
	}
	get address() {
		this._life.check();
		return this._address;
	}
};

var OwnedValue = class extends Owner {
	constructor(instance, value, destructor) {
		super(instance);
		this.value = value;
		this.destructor = destructor;
	}
	destroy() {
		if (this.parents === null) return true;
		this.leaveParents();
		runDestructor(this.instance, this.destructor, this.value);
		return true;
	}
};
function destroyHandle(state, destroy) {
	state.destructor = null;
	state.ended = "";
	runDestructor(state.instance, destroy, state.handle);
	state.free = null;
	if (state.isInUse) return false;
	state.destroy();
	state.kept?.letGo(state, true);
	return true;
}
function prepareHandle(instance, state, destroy) {
	if (instance !== state.instance) fail("argument", `${state.label} is of another runtime`);
	state.check();
	if (destroy) state.destructor = () => destroyHandle(state, destroy);
	state.checkCanFree();
}
function own(state, value, destroy) {
	const { instance } = state;
	const life = state.current();
	const handle = value?.[HANDLE_STATE];
	if (state.shared) state.fail("unsupported");
	if (destroy !== void 0) checkFunction(destroy, "a destructor");
	if (value === null) return;
	if (handle) prepareHandle(instance, handle, destroy);
	else if (!destroy) checkFunction(value?.[Symbol.dispose], "the destructor of what is no handle");
	const child = handle ?? new OwnedValue(instance, value, destroy ?? ((it) => it[Symbol.dispose]()));
	adopt(life.owned ?? new LifeOwner(instance, life), child);
}

function printArena(arena) {
	const { name, budget } = arena;
	return `Arena(${[
		name && JSON.stringify(name),
		arena.isShared && "shared",
		arena.isAlive ? `${arena.liveBytes} live bytes` : "closed",
		budget < 1e400 && `budget ${budget}`
	].filter(Boolean).join(", ")})`;
}

const RETIRE = 1;
const RESET = 2;
const REASONS = {
	closed: "was closed",
	busy: "is in use by a borrow, a call, a handle that keeps its memory, or its own ending; finish that first, or retire it",
	thread: "is confined to another thread; open it with { shared: true }",
	memory: "has run out of memory",
	unsupported: "is shared or global, and cannot do that"
};
var ArenaState = class {
	constructor(backend, name, budget, shared) {
		const { instance } = backend;
		this.backend = backend;
		this.instance = instance;
		this.name = name;
		this.budget = budget;
		this.shared = shared;
		this.isPlain = name === "" && budget === 1e400 && !shared && instance.debug === null;
		this.closed = false;
		this.cursor = 0;
		this.limit = 0;
		this.zeroedTo = 0;
		this.counts = NO_VIEWS.u32;
		this.usedAt = 0;
		this.life = null;
		this.data = null;
		this.hasGuards = false;
		this.arena = null;
	}
	get debug() {
		return this.instance.debug;
	}
	get isGlobal() {
		return this.shared && this.backend.global() === this;
	}
	get liveBytes() {
		return this.backend.liveBytes(this);
	}
	get label() {
		return this.name ? `arena ${JSON.stringify(this.name)}` : "an unnamed arena";
	}
	opened(data, life, hasGuards) {
		this.data = data;
		this.life = life;
		this.hasGuards = hasGuards;
	}
	setArena(arena) {
		this.arena = this.debug ? new WeakRef(arena) : arena;
	}
	current() {
		if (this.life?.direct === true) return this.life;
		if (this.closed) this.fail("closed");
		this.life ??= this.backend.newLife(this);
		this.life.check();
		return this.life;
	}
	setWindow(cursor, limit, counts, usedAt) {
		this.cursor = cursor;
		this.limit = limit;
		this.zeroedTo = cursor;
		this.counts = counts;
		this.usedAt = usedAt;
	}
	setCounts(counts) {
		this.counts = counts;
	}
	bump(size, alignment, zeroed) {
		const { cursor, counts, usedAt } = this;
		const address = cursor + (0 - cursor & alignment - 1);
		if (address + size >= this.limit || usedAt >= counts.length) return 0;
		const used = counts[usedAt] + size;
		if (used > this.budget) return 0;
		if (zeroed === true && address + size > this.zeroedTo) this.zeroAhead(address + size, used);
		this.cursor = address + size;
		counts[usedAt] = used;
		return address;
	}
	allocate(size, alignment, zeroed) {
		const address = this.bump(size, alignment, zeroed);
		if (address === 0) return this.#allocateSlowly(size, alignment, zeroed);
		return new Segment(this.life, address, size, false);
	}
	#allocateSlowly(size, alignment, zeroed) {
		const life = this.current();
		this.instance.recovery.enter();
		const address = size < ADDRESS_LIMIT ? this.backend.allocate(this, size, alignment, zeroed) : 0;
		if (address === 0) this.failToAllocate(size);
		life.store.bytesTo(address + size);
		this.debug?.allocated(this, address, size);
		return new Segment(life, address, size, false);
	}
	allocateFor(life, size, alignment) {
		return life === this.life ? this.allocate(size, alignment, false) : null;
	}
	zeroAhead(end, used) {
		const to = Math.min(end + 256 + 4 * used, this.limit);
		this.instance.store.bytesTo(to).fill(0, Math.max(this.zeroedTo, this.cursor), to);
		this.zeroedTo = to;
	}
	ending(ending) {
		const { life } = this;
		const { debug } = this;
		const held = life !== null && (life.owned?.ending(ending === 1) ?? life.holds > 0);
		if (held && ending !== 1) return true;
		const how = ending === 2 ? "was reset" : "was closed";
		debug?.ending(this, ending === 2);
		life?.end(debug ? how + debug.history(this) : how);
		this.life = null;
		this.cursor = this.limit = 0;
		this.closed = ending !== 2;
		return held;
	}
	defer(cleanup) {
		this.current();
		if (this.shared) this.fail("unsupported");
		this.backend.defer(this, cleanup);
	}
	end(ending) {
		const { backend, instance } = this;
		if (this.life?.owned) protect(instance.recovery, () => backend.end(this, ending));
		else backend.end(this, ending);
	}
	finish() {
		this.backend.finish(this);
	}
	explain(reason) {
		return `${this.label} ${reason}${this.debug?.history(this) ?? ""}`;
	}
	fail(code) {
		fail(code, this.explain(REASONS[code] ?? "failed"));
	}
	failToAllocate(size) {
		const live = this.liveBytes;
		const limit = live + size > this.budget ? `its budget is ${this.budget}; reset it, or raise the budget` : "the module's memory cannot grow that far";
		fail("memory", `${this.label} has ${live} live bytes and no room for ${size} more: ${limit}`);
	}
};

const DEFAULT_ALIGNMENT = 16;
var Arena = class {
	#isArena = true;
	constructor(state) {
		if (state?.isPlain === void 0) fail("argument", "use runtime.arena, not new");
		this._state = state;
		this._result = void 0;
		state.setArena(this);
	}
	static _is(value) {
		return typeof value === "object" && value !== null && #isArena in value;
	}
	get name() {
		return this._state.name;
	}
	get budget() {
		return this._state.budget;
	}
	get isShared() {
		return this._state.shared;
	}
	get isAlive() {
		const { closed, life } = this._state;
		return !closed && (life?.isAlive ?? true);
	}
	get liveBytes() {
		return this._state.closed ? 0 : this._state.liveBytes;
	}
	allocate(size, alignment) {
		return typeof size === "object" && size?.alignment ? allocateArray(this._state, size, alignment) : allocate(this._state, size, alignment, true);
	}
	allocateUnzeroed(size, alignment) {
		return allocate(this._state, size, alignment, false);
	}
	allocateFrom(layout, value) {
		const plan = checkLayout(layout)._access.plan(this._state.instance.store, value);
		const segment = allocate(this._state, plan.size, layout.alignment, true);
		plan.store(segment, 0);
		return segment;
	}
	allocateString(text, encoding) {
		const codec = codecOf(encoding);
		const segment = this.allocateUnzeroed(encodedLength(text, codec) + codec.unit, codec.unit);
		putString(segment, 0, segment._size, text, codec, codec.unit);
		return segment;
	}
	copyIn(source) {
		const state = this._state;
		const { instance } = state;
		const type = state.shared ? void 0 : scalarOfArray(source);
		const size = type === void 0 ? 0 : outsideArraySize(instance.store, source);
		if (type === void 0 || size === 0) return copySegmentIn(state, rebase(instance.store, toSegment(source)));
		const to = state.allocate(size, DEFAULT_ALIGNMENT, false);
		copyArrayIn(instance.store, type, to._address, size, source);
		return to;
	}
	wrap(address, size) {
		checkSize(size, "a size");
		if (!isAddress(address) || address === 0 && size > 0) badArgument("an address", "a pointer", address);
		const life = this._state.current();
		life.store.bytesTo(fromWasm(address) + size);
		return new Segment(life, fromWasm(address), size, false);
	}
	adopt(address, size, cleanup) {
		checkFunction(cleanup, "a cleanup");
		const segment = this.wrap(address, size);
		this.defer(() => cleanup(segment._address));
		return segment;
	}
	lend(source) {
		const state = this._state;
		const segment = toSegment(source);
		if (segment.isNative) badArgument("what is lent", "a buffer or a heap segment", source);
		checkAccess(segment, 0, segment._size, false);
		const life = state.current();
		if (state.shared) state.fail("unsupported");
		const { _address, _size, _readOnly, _life } = rebase(life.store, segment);
		if (_life.store.memory) return new Segment(life, _address, _size, _readOnly);
		return new Segment(state.backend.lend(state, _life.store), _address, _size, _readOnly);
	}
	defer(cleanup) {
		checkFunction(cleanup, "a cleanup");
		this._state.defer(cleanup);
	}
	own(value, destroy) {
		own(this._state, value, destroy);
		return value;
	}
	callback(parameters, result, handler, options) {
		const state = this._state;
		const site = declareCallback(state.backend, parameters, result, handler, options);
		let callee;
		state.defer(() => callee?.release());
		callee = site.open(handler, state.current());
		return new Callback(state.current(), callee);
	}
	close() {
		end(this._state, 0);
	}
	retire() {
		end(this._state, 1);
	}
	reset() {
		end(this._state, 2);
	}
	toString() {
		return printArena(this);
	}
	get [COPY]() {
		return SegmentError;
	}
	[INSPECT]() {
		return printArena(this);
	}
	[Symbol.dispose]() {
		this._end(false);
	}
	_end(failed) {
		const { closed, shared, instance } = this._state;
		try {
			if (!closed) this._state.end(1);
		} catch (error) {
			if (shared && error?.code === "closed") return;
			if (!failed) throw error;
			instance.report(error);
		}
	}
};
function openArena(backend, name, budget, shared) {
	backend.instance.recovery.enter();
	const state = new ArenaState(backend, name, budget, shared);
	backend.open(state);
	const arena = new Arena(state);
	state.debug?.opened(arena, state);
	return arena;
}
function arenaOf(state) {
	const { arena } = state;
	return arena instanceof Arena ? arena : arena?.deref() ?? new Arena(state);
}
function allocate(state, size, alignment = DEFAULT_ALIGNMENT, zeroed) {
	checkSize(size, "a size");
	checkAlignment(alignment);
	return state.allocate(size, alignment, zeroed);
}
function allocateArray(state, { byteLength, alignment }, count = 1) {
	checkSize(count, "a count");
	if (count > 1 && byteLength % alignment) fail("layout", `elements of ${byteLength} bytes cannot all be aligned to ${alignment}`);
	return allocate(state, Math.min(byteLength * count, Number.MAX_SAFE_INTEGER), alignment, true);
}
function copySegmentIn(state, from) {
	checkAccess(from, 0, from._size, false);
	return holding(from, () => {
		const to = allocate(state, from._size, DEFAULT_ALIGNMENT, false);
		copy(to, 0, from);
		return to;
	});
}
function end(state, ending) {
	if (state.closed) state.fail("closed");
	state.instance.recovery.enter();
	state.end(ending);
}

function isSimple({ kind, inner, _fields: fields, _leaf, _isPartial }) {
	if (kind === "padding" || _leaf || _isPartial) return false;
	if (kind === "sequence") return isSimple(inner);
	return fields.every(({ name, offset, layout }, i) => name !== "__proto__" && isSimple(layout) && offset + layout.byteLength <= (fields[i + 1]?.offset ?? 1e400));
}
function filledBytes({ array, byteLength, kind, count, inner, _fields }) {
	if (array) return byteLength;
	if (kind === "sequence") return count * filledBytes(inner);
	return _fields.reduce((sum, { layout }) => sum + filledBytes(layout), 0);
}

const KINDS = /* @__PURE__ */ "f32 f64 i32 u32 pointer i16 u16 i8 u8 bool i64 u64".split(" ");
const GROUP = -1;
const SEQUENCE = -2;
function shapeOf(layout, name, offset = 0) {
	const isSequence = layout.kind === "sequence";
	return {
		layout,
		code: isSequence ? SEQUENCE : KINDS.indexOf(layout.kind),
		isLittle: layout.order === "le",
		name,
		offset,
		parts: isSequence ? [shapeOf(layout.inner, name)] : layout._fields.map((field) => shapeOf(field.layout, field.name, field.offset))
	};
}
function packScalar({ code, isLittle, layout, name }, call, at, value) {
	const number = typeof value === "number" && (code < 2 || code === 2 && (value | 0) === value) ? value : toNumber(call.store, layout, value, name);
	const data = dataOf(call, at + 1);
	if (code === 0) data.setFloat32(at, number, isLittle);
	else if (code === 1) data.setFloat64(at, number, isLittle);
	else if (code < 5) data.setInt32(at, number, isLittle);
	else if (code < 7) data.setInt16(at, number, isLittle);
	else if (code < 10) data.setInt8(at, number);
	else data.setBigInt64(at, number, isLittle);
}
function pack(shape, call, at, value) {
	const { code, parts, layout, name } = shape;
	if (code === GROUP) {
		if (!isObject(value)) refuseMember("struct", value, name);
		for (let i = 0; i < parts.length; i++) {
			const part = parts[i];
			if (part.code >= 0) packScalar(part, call, at + part.offset, value[part.name]);
			else pack(part, call, at + part.offset, value[part.name]);
		}
	} else if (code === SEQUENCE) {
		const items = sequenceMember(value, layout.count, name);
		const stride = parts[0].layout.byteLength;
		for (let i = 0; i < layout.count; i++) pack(parts[0], call, at + i * stride, items[i]);
	} else packScalar(shape, call, at, value);
}
function unpack(shape, data, at) {
	const { isLittle } = shape;
	switch (shape.code) {
		case 0: return data.getFloat32(at, isLittle);
		case 1: return data.getFloat64(at, isLittle);
		case 2: return data.getInt32(at, isLittle);
		case 3:
		case 4: return data.getUint32(at, isLittle);
		case 5: return data.getInt16(at, isLittle);
		case 6: return data.getUint16(at, isLittle);
		case 7: return data.getInt8(at);
		case 8: return data.getUint8(at);
		case 9: return data.getUint8(at) !== 0;
		case 10: return data.getBigInt64(at, isLittle);
		case 11: return data.getBigUint64(at, isLittle);
		default: return unpackParts(shape, data, at);
	}
}
function unpackParts({ code, parts, layout }, data, at) {
	const value = code === GROUP ? {} : [];
	if (code === GROUP) for (const part of parts) value[part.name] = unpack(part, data, at + part.offset);
	for (let i = 0; i < layout.count; i++) value.push(unpack(parts[0], data, at + i * parts[0].layout.byteLength));
	return value;
}
function simpleWriter(layout, shape) {
	const size = layout.byteLength;
	const isPadded = filledBytes(layout) < size;
	return (call, at, value) => {
		if (shape.code < 0 && value?.[RECORD_LAYOUT] && copyRecord(call, at, value, size, layout)) return;
		if (isPadded) zeroPadding(dataOf(call, at + size), at, at + size);
		pack(shape, call, at, value);
	};
}
function moverOf(layout, job) {
	const size = layout.byteLength;
	const shape = isSimple(layout) ? shapeOf(layout) : null;
	const read = shape ? (call, at) => unpack(shape, dataOf(call, at + size), at) : readerOf(layout);
	const write = shape ? simpleWriter(layout, shape) : writerOf(layout);
	return {
		read,
		write,
		readAll: (call, at, count) => Array.from({ length: count }, (_, i) => read(call, at + i * size)),
		writeAll(call, at, values) {
			for (let i = 0; i < values.length; i++) write(call, at + i * size, values[i]);
		},
		assignAll(call, at, objects, count) {
			for (let i = 0; i < count; i++, at += size) if (shape === null) assignMembers(objects[i], read(call, at));
			else for (const part of shape.parts) objects[i][part.name] = unpack(part, dataOf(call, at + size), at + part.offset);
		}
	}[job];
}

var Mover = class extends Constant {
	constructor(layout, job) {
		super();
		this.layout = layout;
		this.job = job;
	}
	valueOf() {
		return moverOf(this.layout, this.job);
	}
};
const load = (code, name, layout, address, stage = "collect") => code.emit(stage, new Mover(layout, "read"), [code.call, address], {
	name,
	isSafe: true
});

const RESERVED = /* @__PURE__ */ new Set(/* @__PURE__ */ `arguments await break case catch class const continue debugger default delete do else enum
  eval export extends false finally for function if implements import in instanceof interface let new null
  package private protected public return static super switch this throw true try typeof undefined var void
  while with yield Infinity NaN`.split(/\s+/));
const isIdentifier = (name) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);
function literalOf(value) {
	if (typeof value === "bigint") return `${value}n`;
	if (typeof value !== "string") return Object.is(value, -0) ? "-0" : `${value}`;
	const quoted = JSON.stringify(value).replace(/[<\u2028\u2029]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
	return /['"]/.test(value) ? quoted : `'${quoted.slice(1, -1)}'`;
}
function keyOf(name) {
	if (name === "__proto__") return `['${name}']`;
	return isIdentifier(name) ? name : literalOf(name);
}
const memberOf = (object, name) => isIdentifier(name) ? `${object}.${name}` : `${object}[${literalOf(name)}]`;
const indented = (lines) => lines.map((line) => line.replace(/^/gm, "  "));
var Names = class {
	#own = /* @__PURE__ */ new Set();
	constructor(isOutside = () => false) {
		this.isOutside = isOutside;
	}
	has(name) {
		return this.#own.has(name) || RESERVED.has(name) || this.isOutside(name);
	}
	claim(wanted) {
		let name = isIdentifier(wanted) ? wanted : "unnamed";
		while (this.has(name)) name += "_";
		this.#own.add(name);
		return name;
	}
};

const MOST_SCALARS = 128;
const OWN_NAMES = /^(call|at|value|data)$/;
function countScalars({ array, kind, count, inner, _fields }) {
	if (array) return 1;
	if (kind === "sequence") return count * Math.max(1, countScalars(inner));
	return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}
const isPrintable = (layout) => isSimple(layout) && countScalars(layout) <= MOST_SCALARS;
const at = (offset) => offset === 0 ? "at" : `at + ${offset}`;
function access(verb, { _type, byteLength, order }, ...operands) {
	if (byteLength > 1) operands.push(`${order === "le"}`);
	return `data.${verb}${_type?.arrayName.replace("Array", "")}(${operands.join(", ")})`;
}
function partsOf({ kind, inner, count, _fields }, offset) {
	if (kind !== "sequence") return _fields.map((it) => [
		it.name,
		it.layout,
		offset + it.offset
	]);
	const element = inner;
	return Array.from({ length: count }, (_, i) => [
		i,
		element,
		offset + i * element.byteLength
	]);
}
function valueAt(layout, offset) {
	if (layout.array) return access("get", layout, at(offset)) + (layout.kind === "bool" ? " !== 0" : "");
	const parts = partsOf(layout, offset).map(([name, ...part]) => `${typeof name === "string" ? `${keyOf(name)}: ` : ""}${valueAt(...part)},`);
	const [open, close] = layout.kind === "sequence" ? "[]" : "{}";
	return [
		open,
		...indented(parts),
		close
	].join("\n");
}
var WriterBody = class {
	lines = [];
	#scalars = [];
	constructor(scope) {
		this.scope = scope;
		this.names = new Names((name) => OWN_NAMES.test(name) || scope.has(name));
	}
	#check({ kind, count, _type }, value, name) {
		const { scope, lines } = this;
		const label = name === void 0 ? "" : `, ${literalOf(name)}`;
		let source = value;
		if (kind === "pointer") source = `${scope.refer(addressMember)}(call, ${value}${label})`;
		if (kind === "sequence") source = `${scope.refer(sequenceMember)}(${value}, ${count}${label})`;
		const variable = source === "value" ? source : this.names.claim(name ?? "checked");
		if (variable !== source) lines.push(`const ${variable} = ${source};`);
		if (source !== value) return variable;
		const test = scope.refer(kind === "bool" ? isBool : _type?.accepts ?? isObject);
		const refusal = `${scope.refer(refuseMember)}('${_type ? kind : "struct"}', ${variable}${label})`;
		lines.push(`if (!${test}(${variable})) ${refusal};`);
		return variable;
	}
	read(layout, value, offset, name) {
		const { array } = layout;
		const variable = this.#check(layout, value, name);
		if (array) this.#scalars.push({
			layout,
			offset,
			variable
		});
		for (const [key, part, start] of array ? [] : partsOf(layout, offset)) if (typeof key === "string") this.read(part, memberOf(variable, key), start, key);
		else this.read(part, `${variable}[${key}]`, start, name);
	}
	write(size) {
		const { scope, lines } = this;
		let filled = 0;
		const padTo = (end) => {
			if (end > filled) lines.push(`${scope.refer(zeroPadding)}(data, ${at(filled)}, ${at(end)});`);
		};
		lines.push(`const data = ${scope.refer(dataOf)}(call, ${at(size)});`);
		for (const { layout, offset, variable } of this.#scalars) {
			padTo(offset);
			lines.push(`${access("set", layout, at(offset), variable)};`);
			filled = offset + layout.byteLength;
		}
		padTo(size);
	}
};
function writerLines(layout, scope) {
	const size = layout.byteLength;
	const body = new WriterBody(scope);
	const struct = !layout.array && scope.identify(layout);
	if (struct) {
		const copy = `${scope.refer(copyRecord)}(call, at, value, ${size}, ${struct})`;
		body.lines.push(`if (value?.[${scope.refer(RECORD_LAYOUT)}] && ${copy}) return;`);
	}
	body.read(layout, "value", 0);
	body.write(size);
	return body.lines;
}
const JOBS = {
	read: ["", (layout, scope) => isPrintable(layout) ? [`const data = ${scope.refer(dataOf)}(call, ${at(layout.byteLength)});`, `return ${valueAt(layout, 0)};`] : [`return ${scope.refer(readerOf)}(${scope.refer(layout)})(call, at);`]],
	write: [", value", (layout, scope) => {
		if (!isPrintable(layout)) return [`${scope.refer(writerOf)}(${scope.refer(layout)})(call, at, value);`];
		writerLines(layout, scope);
		return writerLines(layout, scope);
	}],
	readAll: [", count", (layout, scope) => [
		"const values = [];",
		`for (let i = 0; i < count; i++, at += ${layout.byteLength}) values.push(${printMover(layout, "read", scope)}(call, at));`,
		"return values;"
	]],
	writeAll: [", values", (layout, scope) => [`for (let i = 0; i < values.length; i++, at += ${layout.byteLength}) ${printMover(layout, "write", scope)}(call, at, values[i]);`]],
	assignAll: [", objects, count", (layout, scope) => [
		`for (let i = 0; i < count; i++, at += ${layout.byteLength}) {`,
		...indented([`const value = ${printMover(layout, "read", scope)}(call, at), object = objects[i];`, ...isPrintable(layout) ? layout._fields.map(({ name }) => `${memberOf("object", name)} = ${memberOf("value", name)};`) : [`${scope.refer(assignMembers)}(object, value);`]]),
		"}"
	]]
};
function printMover(layout, job, scope) {
	const [parameters, linesOf] = JOBS[job];
	const rest = [
		`(call, at${parameters}) {`,
		...indented(linesOf(layout, scope)),
		"}"
	];
	return scope.define(`${job}_${layout._name ?? layout.kind}`, rest.join("\n"));
}

function variablesIn(given, found = /* @__PURE__ */ new Set()) {
	const operand = resolve(given);
	if (operand instanceof Variable) found.add(operand);
	if (operand instanceof Expression) for (const it of operand.operands) variablesIn(it, found);
	return found;
}
function variablesToDeclare({ steps, returned, cleanup, mayThrowOn }) {
	const used = mayThrowOn ? /* @__PURE__ */ new Set() : variablesIn(returned);
	for (const it of cleanup.flatMap(({ operands }) => operands)) variablesIn(it, used);
	return steps.flatMap(({ operands, into, unless, guard }) => {
		for (const it of operands) variablesIn(it, used);
		return into && (unless || guard || used.has(into)) ? [into] : [];
	});
}
var Printer = class {
	#names = /* @__PURE__ */ new Map();
	#setUp = [];
	constructor(procedure, scope) {
		this.procedure = procedure;
		this.scope = scope;
		this.free = new Names(scope.has);
		this.#names.set(procedure.argumentCount, "arguments.length");
		this.parameters = procedure.parameters.map((it) => this.operand(it));
		this.error = this.free.claim("error");
		this.declared = variablesToDeclare(procedure);
	}
	operand(given) {
		const operand = resolve(given);
		if (typeof operand !== "symbol" && Object(operand) !== operand) return literalOf(operand);
		if (operand instanceof Expression) return operand.operation === listOf ? `[${this.#list(operand.operands)}]` : this.#apply(operand);
		if (operand instanceof Named) return this.scope.flags(operand);
		const name = this.#names.get(operand) ?? this.#introduce(operand);
		this.#names.set(operand, name);
		return name;
	}
	#introduce(operand) {
		const { scope } = this;
		if (operand instanceof Variable) return this.free.claim(operand.name);
		if (operand instanceof Mover) return printMover(operand.layout, operand.job, scope);
		if (operand instanceof Procedure) return print(operand, scope);
		const source = scope.refer(operand);
		if (isIdentifier(source)) return source;
		const name = this.free.claim("given");
		this.#setUp.push(`const ${name} = ${source};`);
		return name;
	}
	#list(operands) {
		const end = operands.findLastIndex((it) => resolve(it) !== void 0) + 1;
		return operands.slice(0, end).map((it) => this.operand(it)).join(", ");
	}
	#apply({ operation, operands }) {
		return `${this.operand(operation)}(${this.#list(operands)})`;
	}
	#catching(operation) {
		return `${this.operand(operation)}(${this.operand(this.procedure.call)}, ${this.error});`;
	}
	#statement(step) {
		const { into, unless, guard, awaits } = step;
		let line = `${awaits ? "await " : ""}${this.#apply(step)};`;
		if (into) line = `${this.declared.includes(into) ? "" : "const "}${this.operand(into)} = ${line}`;
		if (unless) line = `if (${this.operand(unless[0])} !== ${unless[1]}) ${line}`;
		return guard ? `try { ${line} } catch (${this.error}) { ${this.#catching(guard)} }` : line;
	}
	#body() {
		const { begin, steps, returned, onError, cleanup, end, call, mayThrowOn } = this.procedure;
		const first = [this.#statement(begin)];
		const firstValues = this.declared.map((it) => `${this.operand(it)} = ${literalOf(it.initial)}`);
		if (firstValues.length > 0) first.push(`let ${firstValues.join(", ")};`);
		const lines = steps.map((step) => this.#statement(step));
		const ending = [...cleanup, {
			operation: end,
			operands: [call]
		}].map((it) => this.#statement(it));
		const answer = resolve(returned) === void 0 ? [] : [`return ${this.operand(returned)};`];
		const [catching, handling] = [`} catch (${this.error}) {`, this.#catching(onError)];
		if (!mayThrowOn) return [
			...first,
			"try {",
			...indented(lines),
			`${catching} ${handling} }`,
			...ending,
			...answer
		];
		const last = `${catching} return ${handling} } finally { ${ending.join(" ")} }`;
		return [
			...first,
			"try {",
			...indented([...lines, ...answer]),
			last
		];
	}
	factory(more) {
		const { name, site, target, setUp, isAsync } = this.procedure;
		for (const step of setUp) this.#setUp.push(this.#statement(step));
		const body = this.#body();
		const head = `${isAsync ? "async " : ""}function ${this.free.claim(name)}(${this.parameters.join(", ")}) {`;
		const given = [site, ...this.#names.has(target) || more.length > 0 ? [target] : []].map((it) => this.operand(it));
		given.push(...more);
		const lines = [
			head,
			...indented(body),
			"}"
		].join("\n");
		if (this.#setUp.length === 0) return `(${given.join(", ")}) => ${lines}`;
		return [
			`(${given.join(", ")}) => {`,
			...indented([...this.#setUp, `return ${lines};`]),
			"}"
		].join("\n");
	}
};
function print(procedure, scope, more = []) {
	new Printer(procedure, scope).factory(more);
	return new Printer(procedure, scope).factory(more);
}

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

const ABI_VERSION = 1;
const ADDRESS = 0;
const SIZE = 1;
const SEGMENT_REF = 2;
const HOST = 5;
const STORAGE = 6;
const CURSOR = 8;
const LIMIT = 9;
const USED = 10;
const READONLY = 1;
const HEAP = 2;
const SHARED = 4;
const FOREVER = 8;
const DEBUG = 16;
const LIFE_FLAGS = 252;
const ALIGNMENT_SHIFT = 8;
const X_ARENA = 8;
const X_VALUE = 12;
const X_NAME = 14;
const X_LIVE_BYTES = 15;
const X_BUDGET = 16;
const X_OPEN_ARENAS = 17;
const X_PROBLEM = 18;
const X_PROBLEM_ADDRESS = 19;
const X_PROBLEM_SIZE = 20;
const X_HOST = 21;
const X_SERIAL = 22;
const X_END = 23;
const NO_BUDGET = ADDRESS_LIMIT - 1;
const wordAt = (address) => indexAt(address, 2);
const FIRST_ADDRESS = 256;

const DETACHED = 14;
function coreImports(core) {
	const crossing = (use) => (storage, offset, address, size) => {
		let heap;
		try {
			heap = core.storages.get(storage).store.bytesTo(fromWasm(offset) + fromWasm(size));
		} catch {
			return DETACHED;
		}
		use(heap, fromWasm(offset), fromWasm(address), fromWasm(size));
		return 0;
	};
	const memory = (end) => core.instance.store.bytesTo(end);
	const compareExchange = crossing((heap, offset, address, size) => {
		const { buffer } = memory(address + 16);
		const Type = size === 4 ? Uint32Array : BigUint64Array;
		const values = new Type(buffer, address, 16 / size);
		values[0] = Atomics.compareExchange(new Type(heap.buffer, offset, 1), 0, values[0], values[8 / size]);
	});
	return {
		mseg_import_read: crossing((heap, offset, address, size) => move(memory(address + size), address, heap, offset, size)),
		mseg_import_write: crossing((heap, offset, address, size) => move(heap, offset, memory(address + size), address, size)),
		mseg_import_compare_exchange: (storage, offset, size, values) => compareExchange(storage, offset, values, size),
		mseg_import_cleanup: (number) => runCleanup(core.instance, core.cleanups.take(number)),
		mseg_import_ending: (cell, ending) => +core.ending(fromWasm(cell), ending),
		mseg_import_freed: (address) => core.instance.parts.frees.listener(address),
		mseg_import_fault: (index, count) => fail("bounds", `C used index ${fromWasm(index)} of a span of ${fromWasm(count)} elements`)
	};
}

var Numbered = class {
	#values = [void 0];
	#free = [];
	add(value) {
		const number = this.#free.pop() ?? this.#values.length;
		this.#values[number] = value;
		return number;
	}
	get(number) {
		return this.#values[number];
	}
	take(number) {
		const value = this.get(number);
		this.#values[number] = void 0;
		this.#free.push(number);
		return value;
	}
};

const SPARE_SIZE = 7168;
var SpareArena = class {
	user = null;
	constructor(store, first, start, openFlag) {
		this.store = store;
		this.arena = first.data;
		this.segments = first.current().ref;
		this.start = start;
		this.openFlag = openFlag;
		this.usedAt = wordAt(this.arena.cell) + 10;
		this.putBack();
	}
	lendTo(state) {
		const { store, start } = this;
		store.bytesTo(start + SPARE_SIZE)[this.openFlag] = 1;
		this.user = state;
		state.opened(this.arena, new Life(store, state, null, this.segments), false);
		state.setWindow(start, start + SPARE_SIZE, viewsOf(store).u32, this.usedAt);
	}
	putBack() {
		const { store } = this;
		store.bytesTo(0)[this.openFlag] = 0;
		viewsOf(store).u32[this.usedAt] = 0;
		this.user = null;
	}
};

const SMALL = 640;
const WINDOW = 4096;
const MARGIN = 64;
var Core = class {
	name = "core";
	instance = null;
	compiler = null;
	c = {};
	exchange = 0;
	watched = /* @__PURE__ */ new Map();
	cleanups = new Numbered();
	storages = new Numbered();
	storageNumbers = /* @__PURE__ */ new Map();
	holds = 0;
	#global;
	#spare = null;
	#closesUntilSpare = 4;
	#patience = 4;
	#stopPolling;
	imports = coreImports(this);
	observe(parts) {
		this.#stopPolling = startPolling(observed(parts));
	}
	start(instance, compiler) {
		const { exports } = instance.parts;
		const find = (name) => exports[name] ?? exports[`_${name}`];
		const version = find("mseg_abi_version")();
		if (version > 1) fail("unsupported", `the module has version ${version} of the core's ABI; update memseg`);
		const c = Object.fromEntries("start describe open global next stats allocate defer end check hold unhold access mismatch swap unwind open_flag".split(" ").map((name) => [name, find(`mseg_js_${name}`)]));
		this.c = c;
		this.instance = instance;
		this.compiler = compiler;
		const accessors = ["save", "restore"].map((verb) => find(`mseg_js_stack_${verb}`));
		instance.recovery.useStack(stackOf(instance.parts, ...accessors));
		instance.store.kernels = {
			mismatch: (a, b, size) => fromWasm(c.mismatch(a, b, size)),
			swap: (to, from, size, unit) => c.swap(to, from, size, unit)
		};
		this.exchange = wordAt(c.start()) || fail("memory", "the core has no room to start");
		instance.recovery.mark = this.#markReader(wordAt(this.result(22)));
	}
	shutDown(refuse) {
		for (const name in this.c) this.c[name] = refuse;
		const { parts, recovery } = this.instance;
		parts.malloc = refuse;
		this.#stopPolling?.();
		recovery.useStack({
			saveStack: refuse,
			enter: refuse,
			restoreStack() {},
			setting: ""
		});
	}
	words(count = this.exchange + 23) {
		const { store } = this.instance;
		const views = viewsOf(store);
		if (count > views.u32.length) store.bytesTo(4 * count);
		return views.u32;
	}
	result(field) {
		return this.words()[this.exchange + field];
	}
	refAt(index) {
		const words = this.words(index + 3);
		const flags = words[index] & 252;
		return {
			cell: words[index + 2],
			flags,
			generation: words[index + 1] | 0,
			storage: 0
		};
	}
	call(call, { cell, flags, generation }, argument) {
		if (argument === void 0) return call(cell, flags, generation);
		return call(cell, flags, generation, argument);
	}
	corruption(state) {
		const problem = readString(this.instance.store, this.result(18)) || "debug mode found a fault";
		const address = this.result(19);
		const size = this.result(20);
		this.words()[this.exchange + 18] = 0;
		return state?.debug?.corruption(state, problem, {
			address,
			size
		}) ?? new SegmentError("corrupt", `${problem}: ${size} bytes at address ${address}`);
	}
	expect(state, status) {
		if (status === 0) return;
		const code = CODES[status];
		if (code === "corrupt") throw this.corruption(state);
		state.fail(code);
	}
	protect(state, call, ref, argument) {
		protect(this.instance.recovery, () => this.expect(state, this.call(call, ref, argument)));
	}
	open(state) {
		const spare = this.#spare;
		if (spare !== null && spare.user === null && state.isPlain) spare.lendTo(state);
		else this.#openInC(state);
	}
	#openInC(state) {
		const { instance } = this;
		const budget = Math.min(state.budget, NO_BUDGET);
		const name = state.name === "" ? 0 : mallocString(instance, state.name);
		const status = this.c.open(name, budget, +state.shared, +(instance.debug !== null));
		if (name !== 0) instance.parts.free(name);
		this.expect(state, status);
		this.#adopt(state);
		if (state.isPlain && this.#closesUntilSpare <= 0 && this.c.open_flag) this.#makeSpare(state);
	}
	#makeSpare(state) {
		const start = this.allocate(state, SPARE_SIZE, 16, false);
		if (start === 0) return;
		if (this.#spare !== null) this.#patience *= 2;
		this.expose(this.#spare?.user);
		const { cell } = state.data;
		this.watched.set(cell, void 0);
		this.#spare = new SpareArena(this.instance.store, state, start, fromWasm(this.c.open_flag(cell)));
		this.#spare.lendTo(state);
		this.#closesUntilSpare = this.#patience;
	}
	expose(state) {
		if (!state || this.#spare?.user !== state) return;
		this.watched.set(state.data.cell, state);
		this.#spare = null;
	}
	#adopt(state) {
		const arena = this.refAt(this.exchange + 8);
		const segments = this.refAt(this.exchange + 2);
		const delegate = state.shared ? this.#delegate(state, segments) : null;
		const life = new Life(this.instance.store, state, delegate, segments);
		state.opened(arena, life, (segments.flags & 16) !== 0);
		if (!state.shared) this.watched.set(arena.cell, state);
		return life;
	}
	#delegate(state, ref) {
		const { c } = this;
		const { cell, flags, generation } = ref;
		if (flags & 8) return null;
		return {
			check: () => this.expect(state, c.check(cell, flags, generation)),
			hold: () => {
				this.expect(state, c.hold(cell, flags, generation));
				this.holds++;
			},
			release: () => {
				this.holds--;
				this.protect(state, c.unhold, ref);
			},
			access: (address, size, writing) => this.expect(state, c.access(cell, flags, generation, address, size, +writing)),
			staging: 4 * (this.exchange + 12)
		};
	}
	#describe(ref, read) {
		if (this.call(this.c.describe, ref) !== 0) return;
		try {
			return read();
		} finally {
			protect(this.instance.recovery, () => this.call(this.c.unhold, ref));
		}
	}
	stateOf(ref) {
		const { instance } = this;
		const described = this.#describe(ref, () => {
			const known = this.watched.get(this.result(8 + 2));
			if (known) return known;
			const budget = this.result(16);
			const state = new ArenaState(this, readString(instance.store, this.result(14)) ?? "", budget === NO_BUDGET ? 1e400 : budget, (ref.flags & 4) !== 0);
			this.#adopt(state);
			return state;
		});
		if (described) return described;
		const state = new ArenaState(this, "", 1e400, (ref.flags & 4) !== 0);
		state.opened(ref, new Life(instance.store, state, this.#delegate(state, ref), ref), false);
		return state;
	}
	global() {
		if (!this.#global) this.c.global();
		this.#global ??= this.stateOf(this.refAt(this.exchange + 8));
		return this.#global;
	}
	newLife(state) {
		return this.#describe(state.data, () => this.#adopt(state)) ?? state.fail("busy");
	}
	allocate(state, size, alignment, zeroed) {
		state.setCounts(this.words());
		const inWindow = state.bump(size, alignment, zeroed);
		if (inWindow !== 0) return inWindow;
		this.expose(state);
		const { cell, flags, generation } = state.data;
		if (flags === 0 && size + alignment <= SMALL) {
			this.#openWindow(state);
			const bumped = state.bump(size, alignment, zeroed);
			if (bumped !== 0) return bumped;
		}
		const address = fromWasm(this.c.allocate(cell, flags, generation, size, alignment, +zeroed));
		if (address < 256) {
			if (CODES[address] !== "memory") this.expect(state, address);
			return 0;
		}
		return address;
	}
	#openWindow(state) {
		const head = wordAt(state.data.cell);
		const words = this.words(head + 10 + 1);
		const cursor = words[head + 8];
		const limit = Math.min(cursor + WINDOW, words[head + 9] - MARGIN);
		if (limit <= cursor) return;
		words[head + 8] = limit;
		state.setWindow(cursor, limit, words, head + 10);
	}
	defer(state, cleanup) {
		this.expose(state);
		const number = this.cleanups.add(cleanup);
		const status = this.call(this.c.defer, state.data, number);
		if (status !== 0) this.cleanups.take(number);
		this.expect(state, status);
	}
	end(state, ending) {
		const spare = this.#spare;
		if (spare !== null && spare.user === state && ending !== 2 && state.life?.holds === 0) {
			state.ending(ending);
			spare.putBack();
		} else this.#endInC(state, ending);
	}
	#endInC(state, ending) {
		this.expose(state);
		if (state.isPlain && ending !== 2) this.#closesUntilSpare--;
		protect(this.instance.recovery, () => {
			const status = this.call(this.c.end, state.data, ending);
			if ((status === 0 || CODES[status] === "corrupt") && state.shared) state.debug?.ending(state, false);
			this.expect(state, status);
		});
	}
	ending(cell, ending) {
		const state = this.watched.get(cell);
		const held = state.ending(ending);
		if (state.closed) this.watched.set(cell, void 0);
		return held;
	}
	finish(state) {
		this.protect(state, this.c.unhold, state.data);
	}
	liveBytes(state) {
		return this.#describe(state.data, () => this.result(15)) ?? 0;
	}
	stats() {
		protect(this.instance.recovery, () => this.c.stats());
		return {
			liveBytes: this.result(15),
			openArenas: this.result(17)
		};
	}
	list() {
		const states = [];
		this.expose(this.#spare?.user);
		for (let at = this.c.next(0); at !== 0; at = this.c.next(at)) {
			const ref = this.refAt(this.exchange + 8);
			if (!(ref.cell === this.#spare?.arena.cell) && this.call(this.c.check, ref) === 0) states.push(this.stateOf(ref));
		}
		return states.reverse();
	}
	lend(state, store) {
		const { storages, storageNumbers } = this;
		let storage = 0;
		this.defer(state, () => {
			if (--storages.get(storage).loans === 0) storageNumbers.delete(storages.take(storage).store.buffer);
		});
		storage = storageNumbers.get(store.buffer) ?? storages.add({
			store,
			loans: 0
		});
		storageNumbers.set(store.buffer, storage);
		storages.get(storage).loans++;
		const life = state.current();
		return new Life(store, state, life, {
			...life.ref,
			storage
		});
	}
	#markReader(at) {
		let serial = NO_VIEWS.u32;
		return () => {
			if (serial.length === 0) serial = this.words(at + 2).subarray(at, at + 2);
			return serial[1] === 0 ? serial[0] : serial[0] + serial[1] * 2 ** 32;
		};
	}
	unwind(mark, stack) {
		const { recovery } = this.instance;
		for (;;) try {
			this.c.unwind(mark);
			return;
		} catch (error) {
			if (/^(Range|Internal)Error$/.test(error?.name)) throw error;
			recovery.pending.push(error);
			recovery.restoreStack(stack);
		}
	}
};
const coreOf$1 = ({ core }, what) => core instanceof Core ? core : fail("unsupported", `${what} needs a module that is linked with memseg`);

const passedByAddress = /* @__PURE__ */ new WeakSet();
const isCounted = ({ name, layout }) => layout.byteLength > 0 && (name !== null || !layout._leaf?.bits);
function onlyScalarOf(layout) {
	if (layout.array) return layout;
	if (layout._leaf?.stored) return layout._leaf.stored;
	if (layout._flexible) return void 0;
	const parts = layout.kind === "sequence" ? [layout.inner] : layout.members.filter(isCounted).map((member) => member.layout);
	const found = parts.length === 1 ? onlyScalarOf(parts[0]) : void 0;
	const only = (layout.kind !== "sequence" || layout.count === 1) && found?.byteLength === layout.byteLength ? found : void 0;
	if (only && passedByAddress.has(layout)) fail("argument", `C passes ${layout} by address, for a member that is not described; declare a c.in`);
	const last = layout.members.at(-1)?.layout;
	if (only && last?.kind === "sequence" && last.count === 0) fail("argument", `C passes ${layout} as a scalar if it ends in an array of [0], and by address if in one of []; declare the scalar, or a c.in`);
	return only;
}
const stackScalarOf = (layout) => onlyScalarOf(layout).withOrder("le");
function placeCopy(slot, code, layout) {
	const { byteLength, alignment, _hasPointers } = layout;
	const [take, ...operands] = _hasPointers ? [planStruct, layout] : [
		takeStruct,
		new Mover(layout, "write"),
		byteLength,
		alignment
	];
	const options = { name: `${slot.name}Arg` };
	slot.taken.set(code.emitAt(slot, "read", take, [slot.value, ...operands], options));
	code.place(slot, "place", _hasPointers ? placeBuffer : placeStruct);
	if (_hasPointers) code.use(slot, "place", storePlanned);
}
function toStack(slot, code, stage, value) {
	const movers = [new Mover(slot.type, "write"), new Mover(stackScalarOf(slot.type), "read")];
	return code.emitAt(slot, stage, reinterpret, [value, ...movers], { name: `${slot.name}Raw` });
}
const structKind = {
	name: "struct",
	places: ANYWHERE,
	passing(type) {
		if (!type.members.some(isCounted) || type._flexible) return void 0;
		const only = onlyScalarOf(type);
		return only ? passingOf(only) : "copy";
	},
	cell: (type) => type,
	parameter(slot, code) {
		const { type, passing, raw, name } = slot;
		if (passing !== "copy" && !type._hasPointers) return raw.set(toStack(slot, code, "read", slot.value));
		placeCopy(slot, code, type);
		if (passing !== "copy") raw.set(load(code, `${name}Raw`, stackScalarOf(type), raw.target, "fill"));
	},
	receive(slot, code, raw) {
		const { type, passing, name } = slot;
		const read = new Mover(type, "read");
		if (type._hasPointers) code.tracksArguments((kind) => kind.hasLifetime || kind.hasLength);
		if (passing === "copy") {
			if (isSimple(type)) return load(code, name, type, raw);
			return code.emitAt(slot, "collect", valueAt$1, [raw, read], { name });
		}
		const scalar = stackScalarOf(type);
		const operands = [
			fromStack(scalar, raw),
			new Mover(scalar, "write"),
			read
		];
		return code.emitAt(slot, "collect", reinterpret, operands, { name });
	},
	answer(slot, code, value, address) {
		if (slot.passing !== "copy") return toStack(slot, code, "answer", value);
		code.emit("answer", new Mover(slot.type, "write"), [
			code.call,
			address,
			value
		]);
	}
};

const OBJECTS = {
	take: takeObjects,
	read(slot, code) {
		const { of: element, reads } = slot.type;
		const writeAll = new Mover(element, "writeAll");
		if (!reads) code.use(slot, "read", listObjects);
		else if (element._hasPointers) code.use(slot, "read", planObjects, element);
		else code.use(slot, "read", readObjects, writeAll);
		return element._hasPointers ? [replanObjects, element] : [rewriteObjects, writeAll];
	},
	place(slot, code) {
		if (slot.type.reads && slot.type.of._hasPointers) code.use(slot, "place", storePlanned);
	},
	collect: (slot, code, count) => code.use(slot, "collect", assignObjects, new Mover(slot.type.of, "assignAll"), count)
};

function published(layout) {
	GROUPS.resolve = resolve$1;
	GROUPS.lowering ??= {
		kind: structKind,
		objects: OBJECTS
	};
	return layout;
}

function writeRef(words, index, ref, flags) {
	words[index] = ref.flags | flags;
	words[index + 1] = ref.generation;
	words[index + 2] = ref.cell;
}
function writeSegment(core, address, { _life: life, _address, _size, _readOnly }) {
	const ref = life.ref;
	const { storage } = ref;
	life.check();
	core.expose(life.owner);
	if (storage && _address + _size >= ADDRESS_LIMIT - 1) fail("unsupported", "C in Wasm reaches only the first 4 GiB of a buffer");
	const host = storage && core.result(21);
	const heap = storage && 2 | Math.log2(life.store.alignment) << 8;
	const index = wordAt(address);
	const words = core.words(index + 7);
	words[index + 0] = _address;
	words[index + 1] = _size;
	writeRef(words, index + 2, ref, heap | (_readOnly ? 1 : 0));
	words[index + 5] = host;
	words[index + 6] = storage;
}
function readSegment(core, address) {
	const index = wordAt(address);
	const ref = core.refAt(index + 2);
	const [start, size, flags, , , host, storage] = core.words(index + 7).slice(index, index + 7);
	const state = flags & 8 ? core.global() : core.stateOf(ref);
	let life = state.life ?? state.current();
	if (flags & 2) {
		if (host !== core.result(21)) fail("unsupported", "the heap segment belongs to a host written in C; copy it in first");
		const buffer = life.direct ? core.storages.get(storage).store.buffer : /* @__PURE__ */ new ArrayBuffer(0);
		const store = new Store(buffer, 2 ** (flags >>> 8), null, viewHeap);
		life = new Life(store, state, life, {
			...ref,
			storage
		});
	}
	return new Segment(life, start, size, (flags & 1) !== 0);
}
function writeArena(core, address, arena) {
	arena._state.current();
	core.expose(arena._state);
	writeRef(core.words(wordAt(address) + 3), wordAt(address), arena._state.data, 0);
}
function readArena(core, address) {
	return arenaOf(core.stateOf(core.refAt(wordAt(address))));
}

const coreFor = (site, index) => coreOf$1(site.instance, site.labelOf(index));
var Loans = class {
	constructor(arena) {
		this.arena = arena;
	}
	release() {
		this.arena._end(false);
	}
};
function* argumentsOf(call) {
	for (let argument = call.last; argument !== null; argument = argument.previous) yield argument;
}
const loansOf = (call) => [...argumentsOf(call)].find(({ loan }) => loan instanceof Loans)?.loan;
const isKnownToCore = (core, { _life }) => _life.ref !== null && _life.owner?.instance === core.instance;
function takeSegment(call, index, value) {
	const { store } = call;
	const argument = new Argument(call, index, value, 32);
	const segment = rebase(store, segmentOf(value) ?? Segment.of(value));
	if (segment._life.store.memory) addressIn(store, segment);
	segment._check(false, 1);
	argument.hold(segment);
	argument.count = segment._size;
	return argument;
}
function putSegment(argument, address, core) {
	const { call } = argument;
	const segment = argument.segment;
	call.at = argument.index;
	writeSegment(core, address, isKnownToCore(core, segment) ? segment : lend(call, core, segment));
}
function lend(call, core, segment) {
	const { arena } = loansOf(call) ?? call.lend(new Loans(openArena(core, call.site.name, 1e400, false)));
	const { _address, _size, _readOnly, _life } = segment;
	const lent = _life.store.memory ? arena.wrap(_address, _size) : arena.lend(segment);
	return _readOnly ? lent.asReadOnly() : lent;
}
function segmentGivenAt(call, index, address, core) {
	call.at = index;
	const given = readSegment(core, address);
	const { _address: start, _size: size, _life: life, _readOnly } = given;
	if (life.owner !== loansOf(call)?.arena._state) return given;
	const original = [...argumentsOf(call)].findLast(({ segment }) => segment?._life.store.buffer === life.store.buffer && segment._address <= start && start + size <= segment._address + segment._size)?.segment;
	return original ? new Segment(original._life, start, size, _readOnly) : given;
}
function answerSegment(value, address, core) {
	if (!value || segmentOf(value) !== value || !isKnownToCore(core, value)) badArgument("it", "a segment of an arena of this runtime", value);
	writeSegment(core, address, value);
}
function checkArena(call, index, value, core) {
	call.at = index;
	if (!Arena._is(value) || value._state.backend !== core) badArgument("it", "an arena of this runtime", value);
	value._state.current();
}
function putArena(call, index, arena, address, core) {
	call.at = index;
	writeArena(core, address, arena);
}
function arenaGivenAt(call, index, address, core) {
	call.at = index;
	return readArena(core, address);
}

const coreOf = (slot, code) => code.once("core", coreFor, code.site, slot.at);
const receiving = (operation) => (slot, code, address) => code.emitAt(slot, "collect", operation, [address, coreOf(slot, code)], { name: slot.name });
const segmentKind = {
	name: "segment",
	places: ANYWHERE,
	passing: () => "copy",
	cell: () => ({
		byteLength: 32,
		alignment: 8
	}),
	hasLength: true,
	parameter(slot, code) {
		slot.count.set(new Expression(countOf, code.take(slot, takeSegment)));
		code.use(slot, "fill", putSegment, placeCell(slot, code), coreOf(slot, code));
	},
	receive: /* @__PURE__ */ receiving(segmentGivenAt),
	answer: (slot, code, value, address) => code.emit("answer", answerSegment, [
		value,
		address,
		coreOf(slot, code)
	])
};
const arenaKind = {
	name: "arena",
	places: ANYWHERE,
	passing: () => "copy",
	cell: () => ({
		byteLength: 16,
		alignment: 8
	}),
	parameter(slot, code) {
		code.emitAt(slot, "check", checkArena, [slot.value, coreOf(slot, code)]);
		code.emitAt(slot, "fill", putArena, [
			slot.value,
			placeCell(slot, code),
			coreOf(slot, code)
		]);
	},
	receive: /* @__PURE__ */ receiving(arenaGivenAt),
	answer(slot, code, value, address) {
		code.emitAt(slot, "answer", checkArena, [value, coreOf(slot, code)]);
		code.emitAt(slot, "answer", putArena, [
			value,
			address,
			coreOf(slot, code)
		]);
	}
};
const segment = /* @__PURE__ */ declare({ kind: segmentKind });
const arena = /* @__PURE__ */ declare({ kind: arenaKind });

const MEMBERS = {
	buffer: ({ of, reads, writes, count }) => bufferMember(of, reads && writes ? "inout" : reads ? "in" : "out", count),
	string: () => textMember(),
	text: ({ details: { encoding, step }, count }) => textMember({
		encoding,
		units: step > 1,
		count
	}),
	length: ({ measures, of }) => lengthMember(measures, of)
};
function memberLayoutOf(type) {
	if (!(type instanceof Declaration)) return checkLayout(type).kind === "pointer" ? pointerMember(type) : type;
	const member = type.kind?.member ?? MEMBERS[type.kind?.name];
	const isModified = type.only?.length || type.riders.length || type.counted || typeof type.count === "function";
	if (!member || isModified) refuseType(type, "a layout, or a plain buffer, string, length or handle");
	return member(type);
}
function sequence(element, count) {
	return published(sequenceOf(memberLayoutOf(element), count));
}
function group(kind, members, padded, options = {}) {
	checkOptions(options, { pack: "number" });
	if (options.pack !== void 0) checkAlignment(options.pack);
	const layouts = pairsOf(members).map(([name, type]) => [name, memberLayoutOf(type)]);
	return published(groupOf(groupParts(kind, layouts, padded, options.pack)));
}
const struct = (members, options) => group("struct", members, true, options);
const union = (members, options) => group("union", members, true, options);
const explicitStruct = (members) => group("struct", members, false);
const explicitUnion = (members) => group("union", members, false);

function holds(scalar, { _type, _leaf, order, kind, inner, members }) {
	if (_leaf?.stored) return holds(scalar, _leaf.stored);
	if (_type) return _type === scalar && order === "le";
	if (kind === "sequence") return holds(scalar, inner);
	return members.every(({ layout }) => holds(scalar, layout));
}
const arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;
function describeElement(code, { kind, byteLength, alignment, order, _type }) {
	const isLittle = _type !== void 0 && order === "le";
	if (isLittle && kind === _type.name && alignment === byteLength) return _type;
	return code.once("element", elementOf, kind, byteLength, alignment, !isLittle);
}

function itemOf(list) {
	const { of: type } = list.type;
	return {
		...list,
		...newOperands(),
		value: list.value,
		type,
		kind: type.kind,
		isItem: true
	};
}
const failModified = ({ label }) => fail("argument", `${label} cannot have items that are modified in this way`);
function forEachItem(list, code) {
	const use = (_, stage, operation, ...operands) => code.use(list, stage, stage === "collect" ? collectItems : eachItem, operation, ...operands);
	const own = {
		take: (_, operation, ...operands) => code.take(list, takeList, flagsOf(list), operation, ...operands),
		use,
		place: use,
		placeAt: (_, operation) => code.use(list, "place", placeItems, operation),
		count: (_, stage, count) => code.count(list, stage, count, [list.value, null])
	};
	return Object.assign(Object.create(code), own);
}
const listKind = {
	name: "array of pointers",
	places: ["parameter", "callbackParameter"],
	passing: () => "i",
	hasLength: true,
	isNullable: true,
	parameter(slot, code) {
		const { of, count } = slot.type;
		if (of.riders.length > 0 || of.counted || of.only?.includes("parameter") === false) failModified(slot);
		const needed = code.count(slot, "rule", count, [slot.value, null]);
		if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
		of.kind.parameter(itemOf(slot), forEachItem(slot, code));
		slot.count.set(new Expression(countOf, slot.taken));
		code.place(slot, "fill", placeList);
	},
	follow(slot, code, count, within) {
		const item = itemOf(slot);
		if (item.type.only?.includes("callbackParameter") === false) failModified(slot);
		const each = code.count(slot, "follow", item.type.count);
		return [
			listAt,
			count,
			null,
			...item.type.kind.follow(item, code, each, within)
		];
	}
};

function copyingOut(code, element, count) {
	const { _type: scalar, order } = element;
	if (scalar && order === "le") return [
		arrayAt,
		count,
		scalar
	];
	return [
		valuesAt,
		count,
		describeElement(code, element),
		new Mover(element, "readAll"),
		scalar
	];
}
const arrayKind = {
	name: "array",
	places: ["result"],
	passing: () => "i",
	cell: pointerCell,
	owned: freedOnceCopied,
	follow(slot, code, count, within) {
		const { of } = slot.type;
		if (!(of instanceof Declaration)) return copyingOut(code, of, count);
		const free = of.free === void 0 ? null : code.once("free", freeFunction, code.site, of.free);
		return [
			listAt,
			count,
			free,
			...of.kind.follow?.(itemOf(slot), code, of.count, within) ?? []
		];
	}
};
function array(element, count) {
	if (!element?.kind?.mayBeItem) {
		checkElements(element, count);
		return declare({
			kind: arrayKind,
			of: element,
			count
		});
	}
	const { kind, only, riders, within } = element;
	const isPlain = riders.length === +(within >= 0) && typeof element.count !== "function";
	if (!kind.places.includes("result") || only?.includes("result") === false || !isPlain) refuseType(element, "a string, a handle or a record");
	if (count !== void 0) checkCount(count);
	return declare({
		kind: arrayKind,
		of: element,
		count,
		only,
		riders,
		within
	});
}

function lowerItem(slot, code, needed) {
	const { reads, writes } = slot.type;
	if (code.signature.hasRules) code.use(slot, "measure", checkShownSizeOf);
	if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
	code.place(slot, "place", placeBuffer);
	if (!reads) code.use(slot, "commit", zeroBuffer);
	if (writes) code.use(slot, "collect", copyBack);
}
function lowerWhole(slot, code, needed, scalar) {
	const { value, taken, raw, count, name } = slot;
	const { of: element, reads, writes, counted } = slot.type;
	const { hasRules, result } = code.signature;
	if (hasRules) code.emitAt(slot, "measure", checkShownSize, [value, taken]);
	if (needed !== void 0) code.emitAt(slot, "rule", checkEnough, [
		value,
		count,
		needed
	]);
	code.placeAt(slot, placeArray, value, taken, reads ? scalar : void 0);
	if (!reads) code.emit("commit", zeroArray, [
		code.call,
		taken,
		raw
	]);
	if (counted && !isInteger(result.type)) fail("argument", `${slot.label} needs an integer result`);
	const options = {
		name: `${name}Written`,
		unless: [value, null]
	};
	const written = counted ? code.emitAt(slot, "collect", countWritten, [result.final, count], options) : void 0;
	const operands = [
		value,
		taken,
		raw,
		scalar,
		written,
		written && element.byteLength
	];
	if (writes) code.emitAt(slot, "collect", returnArray, operands);
	return written;
}
function noteRepeatsBefore(slot, code) {
	const buffers = code.signature.parameters.filter(({ kind }) => kind === bufferKind);
	if (slot === buffers[0] && buffers.length > 1 && !code.signature.isAsync) code.emit("check", noteRepeats, [code.call, ...buffers.map(({ value }) => value)], { isSafe: true });
}
const bufferKind = {
	name: "buffer",
	places: ["parameter", "callbackParameter"],
	passing: () => "i",
	hasLength: true,
	hasLifetime: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	parameter(slot, code) {
		const { of: element, reads, writes, count, nullable } = slot.type;
		const { isAsync } = code.signature;
		const objects = element.members.length > 0 ? element._family.lowering.objects : void 0;
		const scalar = arrayScalarOf(element);
		const described = describeElement(code, element);
		noteRepeatsBefore(slot, code);
		const operands = [
			flagsOf(slot),
			scalar,
			described === scalar ? void 0 : described
		];
		const taken = code.take(slot, objects?.take ?? takeArray, ...operands);
		slot.count.set(new Expression(countOf, taken, element.byteLength > 1 ? element.byteLength : void 0));
		slot.shown.set(new Expression(shownAfter, slot.value, taken));
		const rereading = objects?.read(slot, code) ?? [];
		const needed = code.count(slot, "rule", count, nullable ? [slot.value, null] : void 0);
		if (writes && isAsync) code.use(slot, "collect", announceOutput);
		const written = (slot.isItem ? lowerItem : lowerWhole)(slot, code, needed, scalar);
		objects?.place(slot, code);
		if (writes) objects?.collect(slot, code, written);
		if (!reads || !isAsync) return;
		code.use(slot, "commit", watchInput);
		code.use(slot, "start", refreshInput, ...rereading);
	},
	follow: (slot, _, count, life) => [
		lentBufferAt,
		flagsOf(slot),
		life,
		slot.type.of.byteLength,
		count
	]
};
const direction = (reads, writes) => (element, options = {}) => {
	const anyCount = { count: typeof options?.count };
	checkOptions(options, writes ? {
		...anyCount,
		counted: "boolean"
	} : anyCount);
	const { count, counted = false } = options;
	if (element?.kind?.mayBeItem) {
		if (writes) fail("argument", "an array of pointers is a c.in; its buffers may be c.out or c.inout");
		checkCount(count ?? 0);
		return declare({
			kind: listKind,
			of: element,
			count
		});
	}
	checkElements(element, count === void 0 ? 0 : count);
	return declare({
		kind: bufferKind,
		of: element,
		reads,
		writes,
		count,
		counted
	});
};
const input = /* @__PURE__ */ direction(true, false);
const out = /* @__PURE__ */ direction(false, true);
const inout = /* @__PURE__ */ direction(true, true);

const callbackNames = /* @__PURE__ */ new WeakMap();
const functionKind = {
	name: "function",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	mayBeKept: true,
	parameter(slot, code) {
		const { details } = slot.type;
		const { parameters, result, options } = details;
		const name = `the callback in ${slot.label}`;
		const { signature, procedure, fallback, waited } = lowerCallback(name, parameters, result, options, callbackNames.get(details));
		const operands = [
			slot.at,
			signature.wasm,
			procedure,
			fallback,
			waited
		];
		const parameter = code.once(`${slot.name}Type`, functionParameter, code.site, ...operands);
		slot.raw.set(code.take(slot, takeFunction, flagsOf(slot), parameter));
	},
	follow({ type: { details }, label, name }, code) {
		const names = callbackNames.get(details);
		const { signature, procedure } = lowerCall(label, details.parameters, details.result, { names });
		return [boundFunctionAt, code.once(`${name}Type`, pointerType, signature.wasm, procedure)];
	}
};
function functionPointer(parameters, result, options) {
	if (!Array.isArray(parameters)) badArgument("the parameters", "an array", parameters);
	return declare({
		kind: functionKind,
		details: {
			parameters: [...parameters],
			result,
			options
		}
	});
}

function typeOf({ type }, code) {
	const { name } = type.details;
	return code.once(`${name}Type`, handleType, code.site, name);
}
const isHandle = ({ kind, type }) => (kind.isOutValue ? type.of?.kind : kind) === handleKind;
function lowerConsumed(slot, code) {
	const { name, result, parameters } = code.signature;
	const isFree = slot.type.details.free === name;
	const flags = flagsOf(slot, {
		CONSUMED: 256,
		FREES: isFree && 512
	});
	code.take(slot, holdHandle, flags, typeOf(slot, code));
	code.use(slot, "fill", checkConsumable);
	code.place(slot, "commit", consume);
	const heirs = [result, ...parameters].filter((it) => isHandle(it) && !it.type.details?.isConsumed);
	if (!isFree && heirs.length > 0) code.use(slot, "free", bequeath, ...heirs.map((it) => it.final));
}
function lowerUsed(slot, code) {
	const { parameters, hasRules } = code.signature;
	const operands = [flagsOf(slot), typeOf(slot, code)];
	if (slot.isItem) return void code.take(slot, holdHandle, ...operands);
	const taking = [
		code.call,
		slot.at,
		slot.value,
		...operands
	];
	const state = code.hold("check", takeHandle, taking, `${slot.name}Arg`, releaseHandle);
	slot.raw.set(new Expression(addressOf, state));
	const hasGetters = parameters.some(({ type }) => (type.of ?? type).members?.length > 0);
	if (hasRules || hasGetters) code.emitAt(slot, "fill", checkNotFreed, [state]);
}
const handleKind = {
	name: "handle",
	places: ANYWHERE,
	passing: () => "i",
	cell: pointerCell,
	isBrief: ({ details }) => !details.isConsumed,
	isNullable: true,
	hasLifetime: true,
	mayBeItem: true,
	mayBeWithin: true,
	owned: ({ details, only }, free = details.free) => ({
		details: {
			...details,
			free,
			isOwned: true
		},
		only: narrowed(only, ["result", "callbackParameter"])
	}),
	member: ({ details }) => handleMember(details.name, details.layout),
	parameter: (slot, code) => (slot.type.details.isConsumed ? lowerConsumed : lowerUsed)(slot, code),
	follow(slot, code, _, within) {
		const { isOwned, isBorrowed, isCollected, free, layout } = slot.type.details;
		const type = typeOf(slot, code);
		const isFree = !within || isOwned && slot.type.within < 0;
		const parent = isFree ? void 0 : new Expression(parentOf, code.call, within);
		if (!slot.isItem && code.tracksArguments((kind) => kind.hasLifetime && kind !== handleKind)) code.emitAt(slot, "verify", endWithArgument, [slot.final]);
		const flags = new Named({ UNCLAIMED: isFree && !isBorrowed && free !== void 0 && 1024 });
		if (!isOwned) return [
			handleAt,
			type,
			flags,
			layout,
			parent
		];
		const found = free === void 0 ? null : code.once("free", freeFunction, code.site, free);
		const collect = isCollected ? makeCollected : void 0;
		return [
			parent || collect ? ownedChildAt : ownedHandleAt,
			type,
			found,
			layout,
			parent,
			collect
		];
	},
	answer(slot, code, value) {
		const flags = flagsOf(slot, { CONSUMED: slot.type.details.isConsumed && 256 });
		return code.emit("answer", answerHandle, [
			code.call,
			value,
			flags,
			typeOf(slot, code)
		], { name: "raw" });
	},
	fallback: (_, onThrow) => onThrow === void 0 || onThrow === null ? 0 : badArgument("onThrow", "null", onThrow)
};
function handle(name, options = {}) {
	if (typeof name !== "string" || !name) badArgument("a handle's type", "a name", name);
	checkOptions(options, {
		free: typeof options?.free,
		layout: typeof options?.layout,
		collected: "boolean"
	});
	const { free, layout, collected: isCollected } = options;
	if (free !== void 0 || isCollected) checkFree(free);
	if (layout !== void 0 && typeof layout !== "function") checkLayout(layout);
	return declare({
		kind: handleKind,
		details: {
			name,
			free,
			layout,
			isCollected
		}
	});
}
const consumed = (type) => type instanceof Declaration && type.kind === handleKind ? modify(type, { details: {
	...type.details,
	isConsumed: true
} }, ["parameter", "callbackResult"]) : refuseType(type, "a handle");
const borrowed = (type) => type instanceof Declaration && type.kind === handleKind && !type.details.isOwned ? modify(type, { details: {
	...type.details,
	isBorrowed: true
} }, ["result", "callbackParameter"]) : refuseType(type, "a handle that is not owned");

function measure(slot, code) {
	const { of, measures } = slot.type;
	const { parameters, hasRules } = code.signature;
	const { count, kind } = parameters[measures];
	slot.value.set(passingOf(of) === "j" ? new Expression(toBigInt, count) : count);
	if (/^(u32|.64)$/.test(of.kind)) return;
	code.emitAt(slot, hasRules && !kind.isSizedByRule ? "measure" : "fill", checkOf(of), [slot.value]);
}
const lengthKind = {
	name: "length",
	places: ["parameter", "callbackParameter"],
	passing: ({ of }) => passingOf(of),
	isFilledIn: () => true,
	parameter: measure,
	receive: ({ type }, _, raw) => fromStack(type.of, raw)
};
function lengthOf(index, type = u32) {
	const isMember = typeof index === "string";
	if (!isMember) checkSize(index, "an index");
	if (!isInteger(type)) refuseType(type, "an integer");
	return declare({
		kind: lengthKind,
		measures: index,
		of: type,
		only: isMember ? [] : null
	});
}

const describeText = (code, { encoding, step }) => code.once(encoding, textForm, encoding, step > 1);
const textKind = {
	name: "text",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	hasLength: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	owned: freedOnceCopied,
	parameter(slot, code) {
		const { details, count } = slot.type;
		if (count !== void 0) fail("argument", `${slot.label} has its own length, and takes no count`);
		const isSized = !slot.isItem && lengthSlotOf(slot, code.signature) !== void 0;
		const form = describeText(code, details);
		const argument = code.take(slot, takeText, flagsOf(slot, { SIZED: isSized && 128 }), form);
		slot.count.set(new Expression(countOf, argument));
		code.place(slot, "place", placeText, form);
		if (!isSized || !code.signature.isAsync) return;
		code.use(slot, "commit", watchInput);
		code.use(slot, "start", refreshInput);
	},
	follow: ({ type }, code, count) => [
		textAt,
		describeText(code, type.details),
		count
	]
};
function text(options = {}) {
	checkOptions(options, {
		encoding: "string",
		units: "boolean",
		count: typeof options?.count
	});
	const { encoding, units, count } = options;
	if (count !== void 0) checkCount(count);
	return declare({
		kind: textKind,
		count,
		details: new TextForm(encoding, units)
	});
}

function counterOf(slot, { parameters, result }) {
	const { counted } = slot.type.details;
	const measuring = parameters.find(({ kind, type }) => kind.isOutValue && type.measures === slot.index);
	if (counted === void 0) return measuring;
	if (counted === false) return;
	const counter = counted === true ? result : parameters[counted];
	if (!isInteger(counter === result ? result.type : counter?.kind.isOutValue && counter.type.of)) fail("argument", `${slot.label} must be counted by an integer result or out-value`);
	return counter;
}
const outArrayKind = {
	name: "allocated output",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: () => true,
	isOutValue: true,
	hasLength: true,
	isSizedByRule: true,
	parameter(slot, code) {
		const { name, type, raw } = slot;
		const { form } = type.details;
		const cell = form ? [form.step, form.unit] : [type.of.byteLength, type.of.alignment];
		const room = code.count(slot, "rule", type.count);
		slot.count.set(room);
		raw.set(code.emitAt(slot, "place", takeCell, [...cell, room], { name: `${name}At` }));
		const counter = counterOf(slot, code.signature);
		const count = counter ? code.emitAt(slot, "follow", countWritten, [counter.final, room], { name: `${name}Written` }) : room;
		const [copy, ...operands] = form ? [
			counter ? textAt : terminatedTextAt,
			describeText(code, form),
			count
		] : copyingOut(code, type.of, count);
		slot.final.set(code.emitAt(slot, "follow", copy, [raw, ...operands], { name }));
	}
};
function declareOutput(count, counted, { of, form }) {
	checkCount(count);
	if (counted !== void 0 && typeof counted !== "boolean") checkSize(counted, "a `counted` that is no boolean");
	return declare({
		kind: outArrayKind,
		of,
		count,
		writes: true,
		details: {
			counted,
			form
		}
	});
}
function outArray(element, count, options = {}) {
	checkElements(element, count);
	checkOptions(options, { counted: typeof options?.counted });
	return declareOutput(count, options.counted, { of: element });
}
function outText(count, options = {}) {
	checkOptions(options, {
		encoding: "string",
		units: "boolean",
		counted: typeof options?.counted
	});
	return declareOutput(count, options.counted, { form: new TextForm(options.encoding, options.units) });
}

const storedKindOf = (type) => kindOf(type) ?? (isLayout(type) && type.kind === "chars" ? structKind : void 0);
const outValueKind = {
	name: "value",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: ({ reads, measures }) => !reads || measures >= 0,
	isOutValue: true,
	parameter(slot, code) {
		const { of: type, reads, measures } = slot.type;
		const pointee = {
			...slot,
			type,
			kind: storedKindOf(type),
			passing: "copy"
		};
		if (reads && measures < 0) placeCopy(slot, code, type);
		else placeCell(pointee, code);
		if (measures >= 0) {
			measure(slot, code);
			code.emit("fill", new Mover(type, "write"), [
				code.call,
				slot.raw,
				slot.value
			]);
		}
		const { kind, name, raw, final } = pointee;
		if (kind.follow) receive$1(pointee, code, load(code, `${name}Pointer`, u32, raw));
		else if (kind === structKind || !isLayout(type)) receive$1(pointee, code, raw);
		else final.set(load(code, name, type._leaf?.stored ?? type, raw));
	}
};
const outValue = (type) => {
	const of = withoutRiders(type);
	if (!storedKindOf(of)?.cell || type.only?.includes("result") === false) refuseType(type, "a result");
	return declare({
		kind: outValueKind,
		writes: true,
		of,
		riders: type.riders ?? []
	});
};
const inoutValue = (type) => {
	const isLength = kindOf(type) === lengthKind && !type.only;
	if (!isLength && !(isLayout(type) && storedKindOf(type))) refuseType(type, "a layout or a length");
	const start = isLength ? {
		measures: type.measures,
		of: type.of
	} : { of: type };
	return declare({
		kind: outValueKind,
		reads: true,
		writes: true,
		...start
	});
};

const lifetimeOf = (code, within) => [
	within && (code.signature.isCallback ? lent : inside),
	within,
	code.tracksArguments() ? partOfArgument : void 0
];
const recordKind = {
	name: "record",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	hasLifetime: true,
	mayBeItem: true,
	mayBeWithin: true,
	mayBeKept: true,
	parameter: (slot, code) => slot.raw.set(code.take(slot, takeRecord, flagsOf(slot), slot.type.of)),
	follow: (slot, code, _, within) => [
		recordAt,
		flagsOf(slot),
		slot.type.of,
		...lifetimeOf(code, within)
	]
};
function record(layout, options = {}) {
	checkOptions(options, { readOnly: "boolean" });
	return declare({
		kind: recordKind,
		of: checkLayout(layout),
		writes: !options.readOnly
	});
}
const viewKind = {
	name: "view",
	places: ["result"],
	passing: () => "i",
	cell: pointerCell,
	mayBeWithin: true,
	follow(slot, code, count, within) {
		const { of: element } = slot.type;
		const isLoose = element.array && element.order === "le";
		const described = describeElement(code, isLoose ? element.withAlignment(1) : element);
		return [
			viewAt,
			flagsOf(slot),
			described,
			count,
			...lifetimeOf(code, within)
		];
	}
};
function view(element, count, options = {}) {
	checkElements(element, count);
	checkOptions(options, { readOnly: "boolean" });
	return declare({
		kind: viewKind,
		of: element,
		count,
		writes: !options.readOnly
	});
}

const statusKind = {
	name: "status",
	places: ["result", "callbackResult"],
	passing: () => "i",
	hasNoValue: true,
	receive: (_, code, raw) => code.emit("collect", checkStatus, [code.call, raw]),
	answer: (_, code, value) => code.emit("answer", answerStatus, [value], { name: "raw" }),
	fallback: () => statusOf
};
const status = /* @__PURE__ */ declare({ kind: statusKind });

const stringKind = {
	name: "string",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	hasLength: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	owned: freedOnceCopied,
	parameter(slot, code) {
		const isCounted = !slot.isItem && lengthSlotOf(slot, code.signature) !== void 0;
		const measured = isCounted && code.signature.hasRules && 64;
		const [take, place] = slot.type.details?.operations ?? [takeString, placeString];
		const taken = code.take(slot, take, flagsOf(slot, {
			COUNTED: isCounted && 16,
			MEASURED: measured
		}));
		slot.count.set(new Expression(countOf, taken));
		code.placeAt(slot, place, slot.taken);
	},
	follow: (_slot, _code, size) => [stringAt, size]
};
const string = /* @__PURE__ */ declare({ kind: stringKind });

const SETTERS = {
	i: "setInt32",
	copy: "setInt32",
	j: "setBigInt64",
	f: "setFloat32",
	d: "setFloat64"
};
const variadicKind = {
	name: "list of variadic arguments",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: () => true,
	expand: ({ of }) => [...of, declare({
		kind: variadicKind,
		carries: of.length
	})],
	parameter(slot, code) {
		const { index, type, raw: block } = slot;
		let size = 0;
		for (const extra of code.signature.parameters.slice(index - type.carries, index)) {
			const isPromoted = extra.type.kind === "f32";
			const setter = SETTERS[isPromoted ? "d" : extra.passing];
			const width = setter.endsWith("64") ? 8 : 4;
			const offset = alignUp(size, width);
			const value = isPromoted ? new Expression(toF32, extra.raw) : extra.raw;
			code.emit("commit", putVariadic, [
				code.call,
				block,
				offset,
				setter,
				value
			]);
			size = offset + width;
		}
		placeCell(slot, code, {
			byteLength: size,
			alignment: 8
		});
	}
};
const variadic = (...types) => declare({
	kind: variadicKind,
	of: types,
	only: []
});

const voidKind = {
	name: "void",
	places: ["result", "callbackResult"],
	passing: () => "v",
	hasNoValue: true,
	isBrief: () => true
};
const none = /* @__PURE__ */ declare({ kind: voidKind });

const nullable = (type) => type instanceof Declaration && type.kind?.isNullable ? declare({
	...type,
	nullable: true
}) : refuseType(type, "a string, a buffer, a handle, a record or a function");
function owned(type, free) {
	if (!(type instanceof Declaration && type.kind?.owned)) refuseType(type, "c.string, c.array or a handle");
	if (free !== void 0) checkFree(free);
	return declare({
		...type,
		...type.kind.owned(type, free)
	});
}

const checking = (check) => (slot, code) => {
	const { call, signature } = code;
	if (slot !== signature.result) fail("argument", `${slot.label} cannot be checked; check the result`);
	const address = code.once("errnoAt", errnoOf, code.site);
	const before = code.emit("start", clearErrno, [call, address], { name: "oldErrno" });
	const errno = code.emit("inspect", takeErrno, [
		call,
		address,
		before
	], {
		name: "errno",
		isSafe: true
	});
	const value = slot.kind.hasNoValue ? void 0 : slot.final;
	const values = signature.parameters.map(({ final }) => final);
	code.emit("verify", checkResult, [
		call,
		check,
		value,
		errno,
		...values
	]);
};
function checked(type, check, options = {}) {
	checkFunction(check, "a check");
	checkOptions(options, { hidden: "boolean" });
	const hidesValue = options.hidden === true;
	if (hidesValue && type?.details?.isOwned) fail("argument", "an owned handle must be returned");
	return modify(type, {}, ["result"], {
		name: "checked",
		lower: checking(check),
		hidesValue
	});
}
const NON_NULL = {
	name: "nonNull",
	lower: (slot, code) => code.emitAt(slot, "verify", checkNonNull, [slot.final])
};
const nonNull = (type) => type instanceof Declaration && type.kind?.cell === pointerCell ? modify(type, {}, ["result"], NON_NULL) : refuseType(type, "a result that may be null");

function constant(type, value) {
	const kind = kindOf(withoutRiders(type));
	if (!kind?.parameter || kind.isFilledIn) refuseType(type, "a parameter that takes an argument");
	return modify(type, {}, ["parameter"], {
		name: "constant",
		fillsIn: { value }
	});
}

const keeping = (keeper) => (slot, code) => {
	const { parameters, result } = code.signature;
	const by = keeper === "result" ? result : parameters[keeper];
	const type = by?.kind.isOutValue ? by.type.of : by?.type;
	const isLater = by === result || by?.kind.isOutValue;
	const kind = type && kindOf(type);
	if (!(kind?.hasLifetime && !type.details?.isConsumed && (!isLater || kind.mayBeWithin)) || by === slot) fail("argument", `${slot.label} cannot be kept by ${by?.label ?? `parameter ${keeper}`}`);
	const mustBeNative = !!(slot.type.writes || slot.type.of?._hasPointers);
	if (!isLater) code.emitAt(slot, "read", checkParent, [by.value, by.index]);
	code.emitAt(slot, "read", checkKeepable, [
		slot.value,
		mustBeNative,
		isLater ? void 0 : by.value
	]);
	code.emitAt(slot, "free", handToKeeper, [slot.value, by.final]);
};
function kept(type, keeper) {
	if (keeper !== "result") checkSize(keeper, "a keeper that is not 'result'");
	if (!kindOf(withoutRiders(type))?.mayBeKept || type.isKept) refuseType(type, "a string, a buffer, a record, a function or c.pointer");
	return modify(type, { isKept: true }, ["parameter"], {
		name: "kept",
		lower: keeping(keeper)
	});
}

const SECRET = {
	name: "secret",
	lower(slot, code) {
		const { kind, type, raw, count } = slot;
		if (!kind.isOutValue) return code.use(slot, "check", wipeCopy);
		const size = type.details?.form?.step ?? type.of.byteLength;
		code.emit("commit", wipeCell, [
			code.call,
			raw,
			size,
			kind.hasLength ? count : void 0
		]);
	}
};
function secret(type) {
	const { kind, isKept, reads, of } = type instanceof Declaration ? type : {};
	const isOutput = kind?.isOutValue && !reads && !(of instanceof Declaration);
	if (isKept || !(isOutput || kind?.hasLength && kind.mayBeKept)) refuseType(type, "a buffer, a string or an output that C does not keep");
	return modify(type, { isKept: !isOutput }, ["parameter"], SECRET);
}

const livingWithin = (index) => (slot, code) => {
	const parent = code.signature.parameters[index];
	if (!parent?.kind.hasLifetime || parent.type.details?.isConsumed) fail("argument", `${slot.label} cannot live within parameter ${index}`);
	code.emitAt(slot, "read", checkParent, [parent.value, index]);
};
function within(type, index) {
	checkSize(index, "an index");
	if (!(type instanceof Declaration && type.kind?.mayBeWithin) || type.within >= 0) refuseType(type, "a handle, a record or a view");
	return modify(type, { within: index }, ["result"], {
		name: "within",
		lower: livingWithin(index)
	});
}

export { Arena, ArenaState, Core, answerSegment, arena, arenaGivenAt, arenaOf, array, bind, borrowed, checkArena, checked, compiler, constant, consumed, coreFor, coreOf$1 as coreOf, explicitStruct, explicitUnion, functionPointer, handle, inout, inoutValue, input, kept, lengthOf, memberLayoutOf, nonNull, none, nullable, openArena, out, outArray, outText, outValue, owned, passedByAddress, published, putArena, putSegment, record, secret, segment, segmentGivenAt, sequence, status, string, struct, takeSegment, text, union, variadic, view, within };
//# sourceMappingURL=bind.js.map