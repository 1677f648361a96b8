// The server's limits on requests: their size, and their rate.

import { asRefusal } from '../link/protocol.js';

/** In bytes, with some left of 4096 for a request's other fields. A larger one would end the connection. */
export const ROOM_IN_A_REQUEST = 3900;
const BREATHER = 1000;
const MOST_TRIES = 5;

const encoder = new TextEncoder();

/** As JSON, in bytes. @param {unknown} value */
export const sizeOf = (value) => encoder.encode(JSON.stringify(value)).length;

/**
 * For one of many requests in a row: it is made again if it was too fast.
 * @template T
 * @param {() => Promise<T>} ask
 */
export async function patiently(ask) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (asRefusal(error).code !== 'rate_limited' || tries === MOST_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, BREATHER));
    }
  }
}
