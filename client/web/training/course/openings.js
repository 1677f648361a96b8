import { pointAt } from '../../board/drawing.js';
import { t } from '../../words/language.js';

const SIZE = 15;
const CENTRE = 7;

/** @param {(distance: number) => boolean} isWanted By the number of lines from the centre. */
function pointsWhere(isWanted) {
  const lines = [...Array(SIZE).keys()];
  const distance = (/** @type {number[]} */ ...place) => Math.max(...place.map((line) => Math.abs(line - CENTRE)));
  return lines.flatMap((y) => lines.filter((x) => isWanted(distance(x, y))).map((x) => pointAt(x, y, SIZE)));
}

/** @returns {import('./course.js').Lesson} */
export const openings = () => ({
  title: t('Fair openings'),
  summary: t("Pro, swap, Swap2 and renju's fifth moves."),
  steps: [
    {
      black: 'h8',
      white: 'i9',
      side: 'black',
      task: t(
        "With a free start Black can force a win, so openings even the game out. In Pro, Black's second stone must be at least three lines from the centre. Place it.",
      ),
      goal: 'third_stone_of_pro',
      answers: pointsWhere((distance) => distance >= 3),
      reveals: { only: pointsWhere((distance) => distance >= 3) },
      right: t("Any shaded point will do. Black's stones start apart; in Long pro, by one line more."),
      wrong: t('That is within two lines of the centre. Go further out.'),
    },
    {
      black: 'h8 i8',
      white: 'b2',
      side: 'white',
      task: t(
        'In Swap, one player places three stones, and the other chooses a colour. White moves next. Which colour do you take here?',
      ),
      asks: 'colour',
      goal: 'better_colour',
      answers: ['black'],
      right: t('Black is far ahead. Whoever places the stones must keep them even, or get the worse side.'),
      wrong: t("White's stone is far from the play, and Black's two work together."),
    },
    {
      black: 'b2 b14 n2',
      white: 'h8 i8',
      side: 'white',
      task: t(
        'In Swap2, the chooser may instead add two stones and hand the choice back. Your opponent has done so, and White moves next. Which colour do you take?',
      ),
      asks: 'colour',
      goal: 'better_colour',
      answers: ['white'],
      right: t('White has the centre and the move. The two extra stones are a way out of a prepared opening.'),
      wrong: t("Black has more stones, but they lie in the corners, and it is White's turn."),
    },
    {
      rule: 'renju',
      black: 'h8',
      white: 'h9',
      side: 'black',
      task: t(
        "Renju's openings start on the centre. The second stone is next to it, and the third within two lines of it. Place the third.",
      ),
      goal: 'third_stone_of_rif',
      answers: pointsWhere((distance) => distance === 1 || distance === 2).filter((point) => point !== 'h9'),
      reveals: { only: pointsWhere((distance) => distance <= 2) },
      right: t('Your opponent may now swap colours. Then White plays the fourth stone.'),
      wrong: t('That is more than two lines from the centre.'),
    },
    {
      rule: 'renju',
      black: 'h8 h10',
      white: 'h9 h7',
      side: 'black',
      task: t(
        'Black now proposes fifth moves, of which no two may be mirror images. A is the first. Point out the one that Black may not add.',
      ),
      asks: 'point',
      goal: 'twin',
      answers: ['i9'],
      shows: { proposed: ['g9'] },
      reveals: { twins: ['i9'] },
      right: t(
        'I9 is A in the mirror. RIF asks for two proposals; in Yamaguchi and Soosõrv-8 a player names the number.',
      ),
      wrong: t('That is a different move, so Black may propose it. Mirror A in the column of the stones.'),
    },
    {
      rule: 'renju',
      black: 'h8 h10',
      white: 'h9 h7',
      side: 'white',
      task: t('White keeps one proposal, and the others go. You are White: pick the one that helps Black less.'),
      asks: 'point',
      goal: 'weaker_fifth',
      answers: ['c3'],
      shows: { proposed: ['g9', 'c3'], only: ['g9', 'c3'] },
      reveals: { proposed: [], only: undefined, black: ['h8', 'h10', 'c3'] },
      right: t(
        'Black gets only the worst proposal, so more of them are harder for Black. Taraguchi-10 can ask for ten.',
      ),
      wrong: t("Choose between A and B. Which is further from Black's other stones?"),
    },
  ],
});
