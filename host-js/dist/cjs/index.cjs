"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_library = require("./library.cjs");

exports.Arena = require_library.Arena;
exports.Runtime = require_library.Runtime;
exports.Segment = require_library.Segment;
exports.SegmentError = require_library.SegmentError;
exports.atomics = require_library.atomics;
exports.attach = require_library.attach;
Object.defineProperty(exports, "c", {
  enumerable: true,
  get: function () {
    return require_library.c_exports;
  }
});
exports.compiler = require_library.compiler;
exports.copyElements = require_library.copyElements;
exports.joinRuntime = require_library.joinRuntime;
exports.layoutOf = require_library.layoutOf;
exports.leaveRuntime = require_library.leaveRuntime;
exports.load = require_library.load;
exports.loadShared = require_library.loadShared;
exports.prefixAllocator = require_library.prefixAllocator;
exports.readInto = require_library.readInto;
exports.receive = require_library.receive;
exports.runtimeOf = require_library.runtimeOf;
exports.share = require_library.share;
exports.slicingAllocator = require_library.slicingAllocator;
exports.statusOf = require_library.statusOf;
exports.toStream = require_library.toStream;
exports.wasmHook = require_library.wasmHook;