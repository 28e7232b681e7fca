import { createEcho } from './echo.js';

const notes = [262, 294, 330, 392, 440, 523];
let starting;

// Browsers let audio start only from a gesture.
async function start() {
  const context = new AudioContext();
  const echo = await createEcho(context, 0.25);
  echo.connect(context.destination);
  return echo;
}

async function pluck() {
  starting ??= start();
  const echo = await starting;
  const { context } = echo;
  const frequency = notes[Math.floor(Math.random() * notes.length)];
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const envelope = new GainNode(context, { gain: 0.3 });
  envelope.gain.setTargetAtTime(0, context.currentTime, 0.04);
  tone.connect(envelope).connect(echo);
  tone.start();
  tone.stop(context.currentTime + 0.4);
  return `Played ${frequency} Hz.`;
}

document.querySelector('button').onclick = async () => {
  document.querySelector('#status').textContent = await pluck().catch(String);
};
