// A position as part of a link: rule, size, black's and white's stones, the side to move, the moves, and perhaps how
// many of them are shown. For example renju-15-h8-i9-black-j8g7-1.

import { placeOf } from '../board/drawing.js';
import { RULES } from '../home/games.js';
import { versus } from '../words/names.js';
import { EMPTY_BOARD } from './tree.js';

/** @import { Route } from '../link/address.js' */
/** @import { Diagram, Participant } from '../link/schema.js' */

const FORM =
  /^(\w+)-(\d+)-((?:[a-z]\d\d?)*)-((?:[a-z]\d\d?)*)-(black|white)-((?:pass|[a-z]\d\d?)*)(?:-(\d+))?[.,;:!)]*$/;
const [LEAST_SIZE, MOST_SIZE] = [5, 26];

/** @param {{ settings: Pick<Diagram, 'rule' | 'size'>, moves: string[] }} game Or a room. @returns {Diagram} */
export const positionOfGame = ({ settings: { rule, size }, moves }) => ({ ...EMPTY_BOARD, rule, size, moves });

/** @param {Diagram} position @param {number} [shown] How many of its moves. @returns {Route} */
export function boardRoute({ rule, size, black, white, side, moves }, shown = moves.length) {
  const fields = [rule, size, black.join(''), white.join(''), side, moves.join('')];
  return { screen: 'board', position: [...fields, ...(shown < moves.length ? [shown] : [])].join('-') };
}

/**
 * The study board, with the players' names as the chapter's title.
 * @param {Parameters<positionOfGame>[0] & Record<'black' | 'white', Participant | null>} game
 * @param {number} [shown] How many of its moves.
 * @returns {Route}
 */
export function routeOfGame(game, shown) {
  const { black, white } = game;
  return { ...boardRoute(positionOfGame(game), shown), title: black && white ? versus(black, white) : undefined };
}

/** @param {string} text @returns {{ position: Diagram, shown: number } | null} Null if it cannot be drawn. */
export function readPosition(text) {
  const [, rule, lines, blacks, whites, side, played, shown] = FORM.exec(text) ?? [];
  const size = Number(lines);
  if (!RULES.includes(rule) || size < LEAST_SIZE || size > MOST_SIZE) return null;
  const [black, white, moves] = [blacks, whites, played].map((list) => [...(list.match(/pass|[a-z]\d+/g) ?? [])]);
  const stones = [...black, ...white, ...moves].filter((move) => move !== 'pass');
  const isOnBoard = (/** @type {string} */ point) =>
    point[1] !== '0' && Object.values(placeOf(point, size)).every((line) => line >= 0 && line < size);
  if (!stones.every(isOnBoard) || new Set(stones).size < stones.length || moves.length > 2 * size * size) return null;
  const position = /** @type {Diagram} */ ({ rule, size, black, white, side, moves });
  return { position, shown: Number(shown ?? moves.length) };
}
