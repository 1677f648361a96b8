import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['client/web/**'], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  {
    files: ['client/web/browser_check.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-var': 'off' },
  },
  {
    files: ['{client,tests}/web/**'],
    ignores: ['client/web/link/schema.js'],
    // Prettier breaks no comment. A text stays whole, so that the build finds it in its script.
    rules: { 'max-len': ['error', { code: 120, ignorePattern: /^ *('[^']*'|"[^"]*"),$/.source }] },
  },
  // A test runs in Node, and hands functions to the browser.
  { files: ['tests/web/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['tests/cluster/**'], languageOptions: { globals: globals.node } },
  { files: ['tests/bench/peers/**'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
];
