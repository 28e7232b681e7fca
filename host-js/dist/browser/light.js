import { SHORT, SegmentError, U8, alignUp, decode, encode, encodedLength, engineDecoder, engineEncoder, fail, findTerminator, fromWasm, show } from "./base.js";

function readString(store, address, size) {
	if (address === 0) return null;
	if (size !== void 0) return textAt(store, address, size);
	let bytes = store.bytesTo(0);
	let end = bytes.indexOf(0, address);
	if (end < 0) {
		bytes = store.bytesTo(store.memory?.buffer.byteLength ?? 0);
		end = bytes.indexOf(0, address);
	}
	if (end < 0) fail("unterminated", `the string at address ${address} runs off the end of memory`);
	return textAt(store, address, end - address);
}
function textAt(store, address, size) {
	const bytes = store.bytesTo(address + size);
	const decoder = size > SHORT && store.takesCodecs ? engineDecoder() : void 0;
	if (decoder === void 0) return decode(bytes, address, address + size);
	return decoder.decode(new Uint8Array(store.buffer, address, size));
}
function writeString({ store, scratch }, address, room, text) {
	const bytes = store.bytesTo(address + room);
	const encoder = text.length > SHORT && store.takesCodecs ? engineEncoder() : void 0;
	const length = Math.min(alignUp(room, 1024), bytes.length - address);
	const size = encoder === void 0 ? encode(text, bytes, address) - address : encoder.encodeInto(text, scratch.text.over(store, U8, address, length)).written;
	bytes[address + size] = 0;
	return size;
}
function mallocString(instance, text) {
	const room = encodedLength(text) + 1;
	const address = instance.malloc(room) || fail("memory", `the module has no room for ${show(text)}`);
	writeString(instance, address, room, text);
	return address;
}
const UNMEASURED = 65536;
const roomForText = (text) => (text.length > UNMEASURED ? encodedLength(text) : 3 * text.length) + 1;
function stringSizeIn({ _life, _address: start, _size: size }) {
	const end = findTerminator(_life.store.bytesTo(start + size), start, start + size);
	return end < 0 ? fail("unterminated", "the segment holds no NUL") : end - start;
}

const SUCCESS = 0;
const BAD_FILE = 8;
const INVALID = 28;
const NOT_SEEKABLE = 70;
const STDOUT = 1;
const STDERR = 2;
const TERMINAL = 2;
const NEWLINE = 10;
const RANDOM_CHUNK = 65536;
var Lines = class {
	#bytes = [];
	constructor(print) {
		this.print = print;
	}
	write(bytes) {
		for (const byte of bytes) if (byte === NEWLINE) this.#endLine();
		else if (this.#bytes.push(byte) === 1) Promise.resolve().then(() => this.flush());
	}
	flush() {
		if (this.#bytes.length > 0) this.#endLine();
	}
	#endLine() {
		const bytes = Uint8Array.from(this.#bytes.splice(0));
		this.print(decode(bytes, 0, bytes.length));
	}
};
function exitError(status) {
	const error = new SegmentError("unsupported", `C called exit(${status}), but has no process to end`);
	return Object.assign(error, {
		name: "ExitStatus",
		status
	});
}
function describeAsTerminal(data, address) {
	for (let at = 0; at < 24; at += 4) data.setUint32(fromWasm(address) + at, at ? 0 : TERMINAL, true);
	return SUCCESS;
}
function builtInWasi(memory) {
	const data = () => new DataView(memory().buffer);
	const streams = {
		[STDOUT]: new Lines((line) => console.log("%s", line)),
		[STDERR]: new Lines((line) => console.error("%s", line))
	};
	const giveTime = (address, nanoseconds) => {
		data().setBigUint64(fromWasm(address), nanoseconds, true);
		return SUCCESS;
	};
	return {
		fd_write(fd, vectors, count, written) {
			const stream = streams[fd];
			if (!stream) return BAD_FILE;
			let total = 0;
			for (let i = 0, at = fromWasm(vectors); i < count; i++, at += 8) {
				const size = data().getUint32(at + 4, true);
				stream.write(new Uint8Array(memory().buffer, data().getUint32(at, true), size));
				total += size;
			}
			data().setUint32(fromWasm(written), total, true);
			return SUCCESS;
		},
		fd_fdstat_get: (fd, address) => streams[fd] ? describeAsTerminal(data(), address) : BAD_FILE,
		fd_seek: (fd) => streams[fd] ? NOT_SEEKABLE : BAD_FILE,
		fd_close: (fd) => streams[fd] ? SUCCESS : BAD_FILE,
		clock_res_get: (clock, address) => clock > 3 ? INVALID : giveTime(address, 1000000n),
		clock_time_get(clock, _precision, address) {
			if (clock > 3) return INVALID;
			const milliseconds = clock === 0 ? Date.now() : (globalThis.performance ?? Date).now();
			return giveTime(address, BigInt(Math.round(milliseconds * 1e3)) * 1000n);
		},
		random_get(address, size) {
			const bytes = new Uint8Array(memory().buffer, fromWasm(address), fromWasm(size));
			for (let at = 0; at < bytes.length; at += RANDOM_CHUNK) bytes.set(crypto.getRandomValues(new Uint8Array(Math.min(RANDOM_CHUNK, bytes.length - at))), at);
			return SUCCESS;
		},
		proc_exit(status) {
			for (const stream of Object.values(streams)) stream?.flush();
			throw exitError(status);
		}
	};
}
function wrapWasi(given, memory) {
	const wrapped = Object.entries(given).map(([name, call]) => [name, (...args) => call(...args)]);
	return {
		...Object.fromEntries(wrapped),
		fd_fdstat_get: (fd, address) => fd === STDOUT ? describeAsTerminal(new DataView(memory().buffer), address) : given.fd_fdstat_get(fd, address)
	};
}
const wasiImports = (wasi, memory) => ({ wasi_snapshot_preview1: wasi ? wrapWasi(wasi.wasiImport, memory) : builtInWasi(memory) });

export { mallocString, readString, roomForText, stringSizeIn, wasiImports, writeString };
//# sourceMappingURL=light.js.map