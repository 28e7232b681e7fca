import { Arena, Runtime, atomics, attach, copyElements, layoutOf, readInto, toStream, wasmHook } from "./runtime.js";
import { Segment, SegmentError, prefixAllocator, slicingAllocator } from "./memory.js";
import { compiler } from "./compiler.js";
import * as c from "./c.js";
import { joinRuntime, leaveRuntime, load, loadShared, receive, share } from "./load.js";

export { Arena, Runtime, Segment, SegmentError, atomics, attach, c, compiler, copyElements, joinRuntime, layoutOf, leaveRuntime, load, loadShared, prefixAllocator, readInto, receive, share, slicingAllocator, toStream, wasmHook };