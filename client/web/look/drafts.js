// What the user has begun and not yet sent. It outlasts a reload and a change of language, but not one of player.

import { tabStore } from '../link/storage.js';

/**
 * @template T
 * @param {string} name
 * @param {T} blank
 */
export function draft(name, blank) {
  const key = `draft/${name}`;
  return {
    read: () => tabStore.get(key, blank),
    write: (/** @type {T} */ value) => tabStore.set(key, value),
    drop: () => tabStore.set(key, blank),
  };
}

/**
 * Fills the field with its draft, and keeps that in step.
 * @param {string} name
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
export function keepDraft(name, control) {
  const kept = draft(name, control.value);
  control.value = kept.read();
  control.addEventListener('input', () => kept.write(control.value));
  return kept;
}

/** True from the request for a new room until that room has opened its invite. */
export const dueInvite = draft('invite', false);
