// Requests that may not fit the server's limit on their size.

import { Refusal } from '../link/protocol.js';
import { ROOM_IN_A_REQUEST, patiently, sizeOf } from '../tournaments/requests.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Message, Request } from '../link/schema.js' */

const BYTES_IN_A_PIECE = 2880;
const MOST_BYTES = 256 * 1024;

/** @type {Promise<unknown>} A connection has one upload at a time. */
let lastUpload = Promise.resolve();

/** The page's own. @param {string} wording */
export const refusalSaying = (wording) => Object.assign(new Refusal('bad_request'), { wording });

/** @param {unknown} request */
export const fits = (request) => sizeOf(request) <= ROOM_IN_A_REQUEST;

/** Throws a Refusal rather than let a position end the connection. @param {Request} request */
export function checked(request) {
  if (!fits(request)) throw refusalSaying(t('This position has too many stones to be sent to the server.'));
  return request;
}

/** @param {Link} link @param {Blob} file */
async function upload(link, file) {
  if (file.size > MOST_BYTES) throw refusalSaying(t('That is too large: the limit is 256 KiB.'));
  const unreadable = () => Promise.reject(refusalSaying(t('That file could not be read.')));
  const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
  for (let start = 0; start === 0 || start < bytes.length; start += BYTES_IN_A_PIECE) {
    const data = btoa(String.fromCharCode(...bytes.subarray(start, start + BYTES_IN_A_PIECE)));
    await patiently(() => link.ask({ type: 'upload', data, continues: start > 0 }));
  }
}

/**
 * Uploads something, and makes the request that takes it.
 * @template {Message['type']} Type
 * @param {Link} link @param {string | Blob} content @param {Request} request @param {Type} type Of the answer.
 */
export function fetchWithUpload(link, content, request, type) {
  const answer = lastUpload.then(() => upload(link, new Blob([content]))).then(() => link.fetch(request, type));
  lastUpload = answer.catch(() => {});
  return answer;
}
