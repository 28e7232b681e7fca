import { Arena, compiler } from "./bind.js";
import { SegmentError, statusOf } from "./calls.js";
import * as c from "./c.js";
import { Runtime, attach, layoutOf, readInto, runtimeOf, toStream, wasmHook } from "./runtime.js";
import { atomics, copyElements } from "./layouts.js";
import { Segment, prefixAllocator, slicingAllocator } from "./segments.js";
import { joinRuntime, leaveRuntime, load, loadShared, receive, share } from "./load.js";
export { Arena, Runtime, Segment, SegmentError, atomics, attach, c, compiler, copyElements, joinRuntime, layoutOf, leaveRuntime, load, loadShared, prefixAllocator, readInto, receive, runtimeOf, share, slicingAllocator, statusOf, toStream, wasmHook };
