import { Arena, Runtime, atomics, attach, copyElements, layoutOf, readInto, runtimeOf, toStream, wasmHook } from "./runtime.js";
import { SegmentError } from "./base.js";
import { compiler } from "./compiler.js";
import * as c from "./c.js";
import { Segment, prefixAllocator, slicingAllocator } from "./memory.js";
import { joinRuntime, leaveRuntime, load, loadShared, receive, share } from "./load.js";

export { Arena, Runtime, Segment, SegmentError, atomics, attach, c, compiler, copyElements, joinRuntime, layoutOf, leaveRuntime, load, loadShared, prefixAllocator, readInto, receive, runtimeOf, share, slicingAllocator, toStream, wasmHook };