import { preferences } from './preferences.js';

/** @type {AudioContext | undefined} */
export let audio;

/** Browsers allow sound only after the user has done something. */
export function allowSounds() {
  for (const gesture of ['click', 'keydown']) {
    addEventListener(gesture, () => preferences.sounds && (audio ??= new AudioContext()).resume());
  }
}
