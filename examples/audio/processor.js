// Runs on the audio thread, where a pause for the garbage collector is heard as a click. So all is
// allocated, borrowed and checked at the start, and a block makes no object on any engine.
import { load } from 'memseg';
import * as c from 'memseg/c';

const FRAMES = 128;

/** Gives a function that processes one block. */
async function start(module, seconds) {
  const rt = await load(module);
  const delay = Math.max(1, Math.round(seconds * sampleRate));
  // These last as long as the runtime, which goes when the processor does.
  const line = rt.globalArena.allocate(c.f32, delay);
  const block = rt.globalArena.allocate(c.f32, FRAMES);
  // Nothing allocates from here on, so memory never grows and the view stays good.
  const { view } = block.borrow(Float32Array, { copy: false });
  const { echo } = rt.exports;
  let position = 0;

  return (input, output) => {
    if (input) view.set(input);
    else view.fill(0);
    position = echo(block.address, FRAMES, line.address, delay, position);
    output.set(view);
  };
}

class Echo extends AudioWorkletProcessor {
  #processBlock = null;

  constructor({ processorOptions: { module, seconds } }) {
    super();
    start(module, seconds).then(
      (processBlock) => {
        this.#processBlock = processBlock;
        this.port.postMessage(null);
      },
      (error) => this.port.postMessage(String(error)),
    );
  }

  process(inputs, outputs) {
    // An input has no channels once its source has ended, but the echo goes on.
    this.#processBlock?.(inputs[0][0], outputs[0][0]);
    return true;
  }
}

registerProcessor('echo', Echo);
