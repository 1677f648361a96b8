import { t } from '../../words/language.js';

/** @returns {import('./course.js').Lesson} */
export const fours = () => ({
  title: t('Fours'),
  summary: t('A four must be answered, and an open four cannot be.'),
  steps: [
    {
      black: 'g8 h8 i8',
      white: 'f8 g7 h9',
      side: 'black',
      task: t('A four is a row that one more stone would make five. Make a four.'),
      goal: 'four',
      answers: ['j8', 'k8'],
      right: t('J8 and K8 both make a four. One point completes it, so White has to play there.'),
      wrong: t('No single stone would make five after that. Add to your row of three.'),
    },
    {
      black: 'f10 g9 i7 j6',
      white: 'g7 h9 i8',
      side: 'white',
      task: t('A four can have a gap. Black has one: block it.'),
      goal: 'stops_five',
      answers: ['h8'],
      right: t('A four with a gap can be blocked only in the gap.'),
      wrong: t('Black would play H8 and have five.'),
    },
    {
      black: 'g8 h8 i8',
      white: 'g7 h9 i10',
      side: 'black',
      task: t('An open four can become five at both ends. Make one.'),
      goal: 'open_four',
      answers: ['f8', 'j8'],
      right: t('White can block only one end, and you make five at the other. An open four wins.'),
      wrong: t('That is no four. Put four stones side by side, with both ends free.'),
      traps: [{ at: 'e8 k8', is: 'four', why: t('That is a four, but White blocks it in the gap.') }],
    },
    {
      black: 'e6 f7 g8 h9 j4',
      white: 'd5 j5 j6 j7 j8',
      side: 'black',
      task: t('White has just made a four. Find your best move.'),
      goal: 'five',
      answers: ['i10'],
      reveals: { winningLine: ['e6', 'f7', 'g8', 'h9', 'i10'] },
      right: t('Your five comes first. Before you defend, see whether you can win.'),
      wrong: t('White would play J9 and have five.'),
      traps: [{ at: 'j9', is: 'stops_five', why: t('That blocks, but you can win at once.') }],
    },
  ],
});
