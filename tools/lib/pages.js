// The photo, audio and benchmark pages. Each links to the others, so all three are built.
import { build } from './cmake.js';

export const PHOTO_PAGE = '/examples/demo/';
export const BENCHMARK_PAGE = '/bench/page/';

export async function buildPages() {
  await build('wasi', 'convert', 'audio_echo', 'bench_calls');
}
