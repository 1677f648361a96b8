// What a hello says.

/** @import { Request } from './schema.js' */

/**
 * @typedef {{ name: string, password: string }} Login
 * @typedef {{ name?: string, device_code?: string, login?: Login, recover?: Login & { code: string } }} Identity
 * @typedef {Identity & { access?: string }} HelloFields
 */

/** The server makes guesses at a password wait their turn. */
export const LOGIN_TIMEOUT = 45000;

/** In the order of trying, since most browsers also claim to be others. */
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrom|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/** @param {Record<string, RegExp>} signs */
const recognise = (signs) => Object.keys(signs).find((name) => signs[name].test(navigator.userAgent));

/** Such as "Firefox · Linux", which needs no translation. */
const device = [recognise(BROWSERS), recognise(SYSTEMS)].filter(Boolean).join(' · ') || undefined;

/**
 * @param {import('./socket.js').Socket} socket
 * @param {HelloFields & { token?: string }} fields With a name, or a proof of who this is.
 */
export function sendHello(socket, fields) {
  if (fields.login || fields.recover) socket.expectWord(LOGIN_TIMEOUT);
  return socket.ask(/** @type {Request} */ ({ type: 'hello', protocol: 1, device, ...fields }));
}
