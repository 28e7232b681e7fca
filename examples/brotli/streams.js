// Brotli as two TransformStreams, over the module that `memseg build` writes from brotli.notes.
import {
  BROTLI_DECODER_RESULT_ERROR,
  BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT,
  BROTLI_DECODER_RESULT_SUCCESS,
  BROTLI_OPERATION_FINISH,
  BROTLI_OPERATION_PROCESS,
  BROTLI_PARAM_QUALITY,
} from './lib/brotli.js';

/** @import { Bindings } from './lib/brotli.js' */

/**
 * Does some of the work, and says whether there is more output to come.
 * @typedef {(input: Uint8Array, output: Uint8Array, isLast: boolean) => [hasMore: boolean, consumed: number, produced: number]} Step
 */

/**
 * A stream that closes the state when it ends, fails or is cancelled.
 * @param {{ close(): void, isAlive: boolean }} state
 * @param {Step} step
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
function streamOf(state, step) {
  const output = new Uint8Array(65536);
  const close = () => void (state.isAlive && state.close());
  /** @type {(chunk: Uint8Array, controller: TransformStreamDefaultController<Uint8Array>, isLast: boolean) => void} */
  function pump(chunk, controller, isLast) {
    try {
      for (let at = 0, hasMore = true; hasMore || at < chunk.length; ) {
        // The input is copied at each step, so a step is given no more than it is likely to use.
        const [more, consumed, produced] = step(chunk.subarray(at, at + 65536), output, isLast);
        if (produced > 0) controller.enqueue(output.slice(0, produced));
        hasMore = more;
        at += consumed;
      }
    } catch (error) {
      close();
      throw error;
    }
  }
  /** @type {Transformer<Uint8Array, Uint8Array> & { cancel(): void }} */
  const transformer = {
    transform: (chunk, controller) => pump(chunk, controller, false),
    flush(controller) {
      pump(new Uint8Array(0), controller, true);
      close();
    },
    cancel: close,
  };
  return new TransformStream(transformer);
}

/** @param {Bindings} brotli */
export function compressor(brotli, quality = 5) {
  const state = brotli.BrotliEncoderCreateInstance();
  brotli.BrotliEncoderSetParameter(state, BROTLI_PARAM_QUALITY, quality);
  return streamOf(state, (input, output, isLast) => {
    const operation = isLast ? BROTLI_OPERATION_FINISH : BROTLI_OPERATION_PROCESS;
    const [isOk, consumed, produced] = brotli.BrotliEncoderCompressStream(
      state,
      operation,
      input,
      output,
    );
    if (!isOk) throw new Error('Brotli could not compress the data');
    return [brotli.BrotliEncoderHasMoreOutput(state) !== 0, consumed, produced];
  });
}

/** @param {Bindings} brotli */
export function decompressor(brotli) {
  const state = brotli.BrotliDecoderCreateInstance();
  return streamOf(state, (input, output, isLast) => {
    const [result, consumed, produced] = brotli.BrotliDecoderDecompressStream(state, input, output);
    if (result === BROTLI_DECODER_RESULT_ERROR)
      throw new Error(
        `Brotli: ${brotli.BrotliDecoderErrorString(brotli.BrotliDecoderGetErrorCode(state))}`,
      );
    const isDone = result === BROTLI_DECODER_RESULT_SUCCESS;
    if (isDone && consumed < input.length) throw new Error('Brotli: data follows the end');
    const hasMore = result === BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT;
    if (isLast && !isDone && !hasMore) throw new Error('Brotli: the data is cut short');
    return [hasMore, consumed, produced];
  });
}
