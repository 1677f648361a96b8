import { fetchJson } from '../link/api.js';
import { asRefusal } from '../link/protocol.js';

/** @import { Query } from '../link/api.js' */
/** @import { Session } from '../link/session.js' */

/**
 * For a list whose question can change while an answer is on its way.
 * @param {Session} session
 * @returns {(path: string, query?: Query) => Promise<any>} Gives the answer or a Refusal; or null, if it was overtaken.
 */
export function latestOnly(session) {
  let requests = 0;
  return async (path, query) => {
    const request = ++requests;
    const answer = await fetchJson(session, path, query).catch(asRefusal);
    return request === requests ? answer : null;
  };
}
