// Runs on the audio thread, where a pause for the garbage collector is heard as a click. So all is
// allocated at the start, and a block only passes through the bound call's reused scratch.
import { c, load } from 'memseg';

class Echo extends AudioWorkletProcessor {
  #echo = null;
  #line = null;
  #position = 0;
  #silence = new Float32Array(128);

  constructor({ processorOptions: { module, seconds } }) {
    super();
    this.#start(module, seconds).then(
      () => this.port.postMessage(null),
      (error) => this.port.postMessage(String(error)),
    );
  }

  async #start(module, seconds) {
    const rt = await load(module);
    // The line lasts as long as the runtime, which goes when this processor does.
    this.#line = rt.globalArena.allocate(c.f32, Math.max(1, Math.round(seconds * sampleRate)));
    const block = [c.out(c.f32), c.in(c.f32), c.lengthOf(0)];
    this.#echo = rt.bind('echo', [...block, c.inout(c.f32), c.lengthOf(3), c.u32], c.u32);
  }

  process(inputs, outputs) {
    if (this.#echo) {
      // An input has no channels once its source has ended, but the echo goes on.
      const input = inputs[0].length ? inputs[0][0] : this.#silence;
      this.#position = this.#echo(outputs[0][0], input, this.#line, this.#position);
    }
    return true;
  }
}

registerProcessor('echo', Echo);
