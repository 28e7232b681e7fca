// The audio page's controls. The device is held only while there is something to hear.
import { find, say, setAvailable } from '../pages/controls.js';
import { openPlayer, SECONDS_TO_SILENCE } from './player.js';

const NOTES = [262, 294, 330, 392, 440, 523];

let player;
let silence;

function release(state, text) {
  clearTimeout(silence);
  player?.close();
  player = undefined;
  setAvailable(find('#stop'), false);
  say(state, text);
}

async function play() {
  const frequency = NOTES[Math.floor(Math.random() * NOTES.length)];
  let mine;
  try {
    if (!player) say('working', 'Starting the audio…');
    player ??= openPlayer();
    mine = player;
    setAvailable(find('#stop'), true);
    await mine.play(frequency);
    // Stop may have been pressed while the player was starting.
    if (player !== mine) return;
    say('playing', `Played ${frequency} Hz.`);
    clearTimeout(silence);
    silence = setTimeout(
      () => release('stopped', 'The echo has died away, and the audio device is released.'),
      SECONDS_TO_SILENCE * 1000,
    );
  } catch (error) {
    if (player === mine) release('failed', `Cannot play. ${error.message}`);
  }
}

function stop() {
  if (player) release('stopped', 'Stopped, and the audio device is released.');
}

find('#play').onclick = play;
find('#stop').onclick = stop;
addEventListener('pagehide', stop);
setAvailable(find('#play'), true);
say('ready', '');
