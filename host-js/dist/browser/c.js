import { ANYWHERE, Expression, TextForm, array, bool, checkSized, checked, constant, consumed, countOf, declare, explicitStruct, explicitUnion, f32, f64, functionPointer, handle, i16, i32, i64, i8, inout, inoutValue, input, int, isInteger, kept, leafLayout, lengthOf, long, nonNull, none, nullable, out, outArray, outText, outValue, owned, packedTo, padding, partial, placeCell, planWrite, pointer, read, record, refuseType, sequence, sequenceOf, size_t, status, string, struct, text, toNumber, u16, u32, u64, u8, uint, ulong, union, variadic, view, within } from "./runtime.js";
import { answerSegment, arenaGivenAt, checkArena, coreFor, putArena, putSegment, segmentGivenAt, takeSegment } from "./crossing.js";
import { badArgument, badMember, checkBounds, checkOptions, checkSize, decode, encode, fail, findTerminator, show, withBytes } from "./base.js";
import { checkLayout } from "./memory.js";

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

function loadBits(segment, offset, shift, width) {
	let span = 0;
	for (let i = Math.ceil((shift + width) / 8) - 1; i >= 0; i--) span = span * 256 + segment.getU8(offset + i);
	return Math.floor(span / 2 ** shift) % 2 ** width;
}
function storeBits(segment, offset, shift, width, unsigned) {
	let mask = (2 ** width - 1) * 2 ** shift;
	for (let span = unsigned * 2 ** shift, at = offset; mask >= 1; span /= 256, mask /= 256, at++) segment.setU8(at, segment.getU8(at) & ~mask & 255 | span & 255);
}
const narrowAccess = (isSigned, shift, width) => ({
	get(segment, offset) {
		const unsigned = loadBits(segment, offset, shift, width);
		return isSigned && unsigned >= 2 ** (width - 1) ? unsigned - 2 ** width : unsigned;
	},
	store: (segment, offset, number) => storeBits(segment, offset, shift, width, number < 0 ? number + 2 ** width : number)
});
function wideAccess(isSigned, shift, width) {
	const low = Math.min(width, 32);
	return {
		get(segment, offset) {
			const high = width > low ? loadBits(segment, offset + 4, shift, width - low) : 0;
			const unsigned = BigInt(high) << 32n | BigInt(loadBits(segment, offset, shift, low));
			return isSigned ? BigInt.asIntN(width, unsigned) : unsigned;
		},
		store(segment, offset, number) {
			const unsigned = BigInt.asUintN(width, number);
			storeBits(segment, offset, shift, low, Number(unsigned & 4294967295n));
			if (width > low) storeBits(segment, offset + 4, shift, width - low, Number(unsigned >> 32n));
		}
	};
}
function bitField(type, width, shift, cell) {
	const scalar = type._leaf?.stored ?? type;
	const isSigned = scalar.kind[0] === "i";
	const limit = 2 ** (isSigned ? width - 1 : width);
	const { get, store } = (scalar.byteLength === 8 ? wideAccess : narrowAccess)(isSigned, shift, width);
	const unit = 8 * scalar.byteLength;
	const leaf = {
		name: `${type}:${width}${shift ? ` from bit ${shift}` : ""}`,
		stored: scalar.kind === "bool" ? u8 : scalar,
		bits: {
			width,
			shift,
			placeAt(free, isPacked) {
				const start = width === 0 || !isPacked && free % unit + width > unit ? Math.ceil(free / unit) * unit : free;
				const byteLength = Math.ceil((start % 8 + width) / 8);
				return [start, bitField(type, width, start % 8, {
					byteLength,
					alignment: 1
				})];
			}
		},
		get: scalar.kind === "bool" ? (segment, offset) => get(segment, offset) !== 0 : get,
		check(home, value, name) {
			const number = type._leaf?.check(home, value, name) ?? toNumber(home, type, value, name);
			return number < limit && number >= (isSigned ? -limit : 0) ? number : badMember(name, `within ${width} ${isSigned ? "signed " : ""}bits`, value);
		},
		store
	};
	return leafLayout("bits", leaf, {
		byteLength: cell.byteLength,
		alignment: cell.alignment
	});
}
function bits(type, width) {
	const { kind, order, byteLength } = checkLayout(type);
	if (!(isInteger(type) || kind === "bool" || kind === "enum") || order !== "le") refuseType(type, "a little-endian integer, c.bool or an enum");
	checkSize(width, "a width");
	if (width > (kind === "bool" ? 1 : 8 * byteLength)) fail("layout", `${type} has no ${width} bits`);
	return bitField(type, width, 0, type);
}

function chars(count, options = {}) {
	checkSize(count, "a count");
	checkOptions(options, {
		encoding: "string",
		terminated: "boolean"
	});
	const { encoding, terminated = true } = options;
	const form = new TextForm(encoding);
	const { unit, codec } = form;
	const byteLength = count * unit;
	const room = terminated ? byteLength - unit : byteLength;
	if (count === 0) fail("layout", "c.chars takes at least 1 unit");
	const leaf = {
		name: `chars(${count}${encoding ? `, ${encoding}` : ""})`,
		stored: [
			u8,
			u16,
			u32
		][unit >> 1],
		get: (segment, offset) => withBytes(segment, offset, byteLength, false, (bytes) => {
			const end = findTerminator(bytes, 0, byteLength, codec);
			return decode(bytes, 0, end < 0 ? byteLength : end, codec);
		}),
		check(_, text, name) {
			if (typeof text !== "string") badMember(name, "a string", text);
			const size = form.sizeOf(text, false);
			if (size <= room) return text;
			return fail("bounds", `${name === void 0 ? "the text" : `member ${show(name)}`} has room for ${room} bytes, not ${size}`);
		},
		store: (segment, offset, text) => withBytes(segment, offset, byteLength, true, (bytes) => void bytes.fill(0, encode(text, bytes, 0, codec)))
	};
	return leafLayout("chars", leaf, { byteLength });
}

function enumeration(values, options = {}) {
	checkOptions(options, {
		type: "object",
		flags: "boolean"
	});
	const { type = i32, flags = false } = options;
	if (!isInteger(type)) refuseType(type, "an integer");
	if (Object(values) !== values) badArgument("an enum's values", "an object", values);
	const { accepts } = type._type;
	const byName = new Map(Object.entries(values));
	const byEither = new Map(byName);
	let allBits = 0n;
	for (const [name, value] of byName) {
		if (!accepts(value)) badArgument(`enum value ${show(name)}`, `of type ${type.kind}`, value);
		byEither.set(value, value);
		allBits |= BigInt(value);
	}
	const names = [...byName.keys()];
	const expected = `${flags ? "a combination" : "one"} of ${names.slice(0, 8).join(", ")}${names.length > 8 ? ", ..." : ""}`;
	return leafLayout("enum", {
		name: `enum ${type} { ${[...byName].map((pair) => pair.join(" = ")).join(flags ? " | " : ", ")} }`,
		stored: type,
		get: (segment, offset) => read(segment, type, offset),
		check(_, value, name) {
			return flags && accepts(value) && (BigInt(value) & ~allBits) === 0n ? value : byEither.get(value) ?? badMember(name, expected, value);
		},
		store: (segment, offset, number) => type._access.set.call(segment, offset, number)
	});
}

function flexibleOf(element, length) {
	const { byteLength, alignment } = element;
	let last = sequenceOf(element, 0);
	const sequenceFor = (count) => {
		if (last.count !== count) last = sequenceOf(element, count);
		return last;
	};
	const countAt = (segment, offset) => length ? length.read(segment, offset) : Math.floor((segment._size - offset) / byteLength);
	const layoutAt = (segment, offset) => {
		const count = countAt(segment, offset);
		checkBounds(segment, offset, count * byteLength);
		return packedTo(sequenceFor(count), segment.asSlice(offset).maxAlignment);
	};
	const leaf = {
		name: `[${length?.name ?? ""}]${element}`,
		isPointer: element._hasPointers,
		join: (given) => flexibleOf(element, given),
		get: (segment, offset) => read(segment, layoutAt(segment, offset), offset),
		live: (segment, offset) => layoutAt(segment, offset)._record(segment, offset),
		check(home, items, name, parent) {
			if (typeof items !== "object" || !Number.isInteger(items?.length)) badMember(name, "an array", items);
			const count = items.length;
			if (length && length.choose(home, parent, count) !== count) fail("argument", `member ${show(length.name)} must be ${count}, or be left out`);
			return {
				count,
				plan: planWrite(home, sequenceFor(count), items, false, name)
			};
		},
		sizeOf: ({ plan }) => plan.size,
		store(segment, offset, { count, plan }) {
			plan.store(segment, offset);
			length?.write(segment, offset, count);
		}
	};
	return leafLayout("flexible", leaf, {
		byteLength: 0,
		alignment,
		_flexible: (segment, offset) => countAt(segment, offset) * byteLength
	});
}
function flexible(element) {
	checkSized(element);
	return flexibleOf(element);
}

export { arena, array, bits, bool, chars, checked, constant, consumed, enumeration as enum, explicitStruct, explicitUnion, f32, f64, flexible, functionPointer as function, handle, i16, i32, i64, i8, input as in, inout, inoutValue, int, kept, lengthOf, long, nonNull, nullable, out, outArray, outText, outValue, owned, padding, partial, pointer, record, segment, sequence, size_t, status, string, struct, text, u16, u32, u64, u8, uint, ulong, union, variadic, view, none as void, within };
//# sourceMappingURL=c.js.map