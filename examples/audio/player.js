// Notes through the echo. A player holds the audio device from its making until `close`.
import { createEcho } from './echo.js';

const ECHO_SECONDS = 0.25;

/** Each echo has half the level of the last, so sixteen take a note below what 16 bits can hold. */
export const SECONDS_TO_SILENCE = 16 * ECHO_SECONDS;

/** Call it from a click or a key, since browsers let audio start only then. */
export function openPlayer() {
  const context = new AudioContext();
  const download = new AbortController();
  const ready = createEcho(context, ECHO_SECONDS, download.signal).then((echo) => {
    echo.connect(context.destination);
    return echo;
  });

  async function play(frequency) {
    const echo = await ready;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const envelope = new GainNode(context, { gain: 0.3 });
    envelope.gain.setTargetAtTime(0, context.currentTime, 0.04);
    tone.connect(envelope).connect(echo);
    tone.start();
    tone.stop(context.currentTime + 0.4);
  }

  function close() {
    download.abort();
    context.close();
  }

  return { play, close };
}
