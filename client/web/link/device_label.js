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
export const deviceLabel = [recognise(BROWSERS), recognise(SYSTEMS)].filter(Boolean).join(' · ') || undefined;
