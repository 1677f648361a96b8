import { entranceView } from './entrance.js';

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return () => ['entrance', () => entranceView(link)];
}
