import { SegmentError, statusOf } from "./calls.js";
import { Arena, compiler } from "./bind.js";
import { Segment, prefixAllocator, slicingAllocator } from "./segments.js";
import { atomics, copyElements } from "./layouts.js";
import { Runtime, attachWith, debugging, layoutOf, readInto, runtimeOf, toStream, wasmHook } from "./runtime.js";
import { joinRuntime, leaveRuntime, load, loadShared, receive, share } from "./load.js";
import { c } from "./index.js";
var attach = (module, options) => attachWith({ debugging }, module, options);
export { Arena, Runtime, Segment, SegmentError, atomics, attach, c, compiler, copyElements, joinRuntime, layoutOf, leaveRuntime, load, loadShared, prefixAllocator, readInto, receive, runtimeOf, share, slicingAllocator, statusOf, toStream, wasmHook };

//# sourceMappingURL=bundled-development.js.map