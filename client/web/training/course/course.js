// The course is data, so it needs no server and works beside a rated game. tests/web/course.test.js holds it to the
// rules.

import { chains } from './chains.js';
import { five } from './five.js';
import { forks } from './forks.js';
import { fouls } from './fouls.js';
import { fours } from './fours.js';
import { openings } from './openings.js';
import { threes } from './threes.js';

/** @import { BoardView } from '../../board/board.js' */
/** @import { Color } from '../../link/protocol.js' */
/** @import { Rule } from '../../link/schema.js' */

/**
 * A wrong answer that deserves its own explanation.
 * @typedef {object} Trap
 * @property {string} at Points, with spaces between them.
 * @property {string} is What the test is to find true of each.
 * @property {string} why
 */

/**
 * @typedef {object} Step
 * @property {Rule} [rule] By default freestyle.
 * @property {string} black Points, with spaces between them.
 * @property {string} white
 * @property {Color} side The learner's.
 * @property {string} task
 * @property {string} goal What the test is to find true of the answers, and of nothing else.
 * @property {string[]} answers Each is a point, a colour, or the learner's moves in turn with the forced replies.
 * @property {'point' | 'colour'} [asks] By default the learner plays.
 * @property {Partial<BoardView>} [shows] On the board from the start.
 * @property {Partial<BoardView>} [reveals] On the board once it is solved.
 * @property {string} right Why the answer is.
 * @property {string} wrong Why anything else is, traps aside.
 * @property {Trap[]} [traps]
 */

/** @typedef {{ title: string, summary: string, steps: Step[] }} Lesson */

/** @type {Record<string, () => Lesson>} In order, by the ids that links use. */
export const LESSONS = { five, fours, threes, forks, chains, fouls, openings };

/** @param {string} text Points, with spaces between them. */
export const pointsIn = (text) => text.split(' ');
