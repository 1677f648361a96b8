/** Long enough to see one's own stone before the answer comes. */
export const REPLY_BEAT = 450;
/** Long enough to see what was wrong, before it is taken back. */
export const WRONG_BEAT = 1200;

/**
 * Waits, and never goes on if the scope ends meanwhile.
 * @param {import('../look/scope.js').Scope} scope @param {number} ms
 * @returns {Promise<void>}
 */
export const beat = (scope, ms) => new Promise((resolve) => scope.timer(resolve).start(ms));
