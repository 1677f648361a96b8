// Where the server and the page's files are, under whatever path a proxy has put them.

/** The folder of this version's files. Ends in a slash. */
export const files = new URL('..', import.meta.url);

/** Ends in a slash. */
export const root = new URL(files.href.replace(/app\/([0-9a-f]+\/)?$/, ''));

export const iconUrl = new URL('look/icon.svg', files).href;

export const socketUrl = new URL('ws', root).href.replace(/^http/, 'ws');
