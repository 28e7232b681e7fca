import type { Segment } from './segment.js';
export type Bytes = Segment | ArrayBufferLike | ArrayBufferView;
