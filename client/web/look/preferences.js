import { browserStore } from '../link/storage.js';

const DEFAULTS = {
  language: '',
  theme: '',
  sounds: true,
  moveNumbers: false,
  replayNumbers: true,
  confirmClicks: false,
  chatMuted: false,
  notifications: false,
};

const stored = () => ({ ...DEFAULTS, ...browserStore.get('preferences', {}) });

/** What the user has chosen, in any tab; empty text means "as the system has it". */
export const preferences = stored();

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPreferences(changes) {
  browserStore.set('preferences', { ...stored(), ...changes });
  followStore();
}

function followStore() {
  Object.assign(preferences, stored());
  applyTheme();
  dispatchEvent(new Event('preferences'));
}

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme || (systemIsDark.matches ? 'dark' : 'light');
}

addEventListener('storage', followStore);
systemIsDark.addEventListener('change', applyTheme);
applyTheme();
