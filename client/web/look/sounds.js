import { audio } from './audio.js';
import { preferences } from './preferences.js';

/**
 * Sines that are struck, and die away: hertz, start and decay to 1/e in seconds, and volume. The desktop client has the
 * same notes.
 */
const SOUNDS = {
  stone: [
    [420, 0, 0.018, 0.35],
    [1150, 0, 0.01, 0.3],
    [2700, 0, 0.005, 0.2],
  ],
  offer: [
    [659, 0, 0.09, 0.2],
    [880, 0.12, 0.12, 0.2],
  ],
  lowTime: [
    [988, 0, 0.05, 0.2],
    [988, 0.18, 0.05, 0.2],
  ],
  end: [
    [523, 0, 0.15, 0.18],
    [659, 0.13, 0.15, 0.18],
    [784, 0.26, 0.25, 0.18],
  ],
};

/** @param {keyof SOUNDS} sound */
export function playSound(sound) {
  if (!preferences.sounds || audio?.state !== 'running') return;
  for (const [hertz, start, decay, volume] of SOUNDS[sound]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const level = new GainNode(audio, { gain: 0 });
    level.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(volume, at + 0.001)
      .setTargetAtTime(0, at + 0.001, decay);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + decay * 7);
  }
}
