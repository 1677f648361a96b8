import { browserStore } from '../link/storage.js';

const DEFAULTS = {
  language: '',
  theme: '',
  sounds: true,
  moveNumbers: false,
  replayNumbers: true,
  confirmClicks: false,
  chatMuted: false,
};

/** What the user has chosen; empty text means "as the system has it". */
export const preferences = { ...DEFAULTS, ...browserStore.get('preferences', {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPreferences(changes) {
  browserStore.set('preferences', Object.assign(preferences, changes));
  applyTheme();
  dispatchEvent(new Event('preferences'));
}

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme || (systemIsDark.matches ? 'dark' : 'light');
}

systemIsDark.addEventListener('change', applyTheme);
applyTheme();
