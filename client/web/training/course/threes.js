import { t } from '../../words/language.js';

/** @returns {import('./course.js').Lesson} */
export const threes = () => ({
  title: t('Threes'),
  summary: t('Which threes are threats, and how to stop them.'),
  steps: [
    {
      black: 'h8 i8',
      white: 'g7 h9',
      side: 'black',
      task: t('An open three is a row that one more stone would make an open four. Make an open three.'),
      goal: 'three',
      answers: ['f8', 'g8', 'j8', 'k8'],
      right: t('You threaten an open four. F8, G8, J8 and K8 all do that: a three may have one gap.'),
      wrong: t('No single stone would make an open four after that. Stay in the row, and close to your stones.'),
    },
    {
      black: 'g7 h8 i9',
      white: 'g9 h7',
      side: 'white',
      task: t('Black has an open three. Stop it from becoming an open four.'),
      goal: 'stops_open_four',
      answers: ['f6', 'j10'],
      right: t('It is now a closed three. It can still become a four, but one that you can block.'),
      wrong: t('Black would still make an open four. Block right at an end of the three.'),
    },
    {
      black: 'f8 g8 i8',
      white: 'g9 h6',
      side: 'white',
      task: t('A three with a gap is just as dangerous. Stop this one.'),
      goal: 'stops_open_four',
      answers: ['e8', 'h8', 'j8'],
      right: t('Such a three has three blocks: the gap, and each end.'),
      wrong: t('Black would play H8 and have an open four.'),
    },
    {
      black: 'e10 f10 g10 j5 j6 j7',
      white: 'd10 f8 g5 h7 l8',
      side: 'white',
      task: t('Black has two threes, but only one is open. Block that one.'),
      goal: 'stops_open_four',
      answers: ['j4', 'j8'],
      right: t('You blocked the open three. The closed one cannot become an open four.'),
      wrong: t('Black would still make an open four. Block right at an end of the three.'),
      traps: [
        { at: 'h10 i10', is: 'spoils_four', why: t('That three is closed by D10 already. The other one is open.') },
      ],
    },
    {
      black: 'f7 g8 h9',
      white: 'j6 j7 j8',
      side: 'black',
      task: t('White has just made an open three. Find your best move.'),
      goal: 'open_four',
      answers: ['e6', 'i10'],
      right: t('A four is faster than a three: White has no time for an open four.'),
      wrong: t('You have an open three too, and it is your turn. Make an open four.'),
      traps: [{ at: 'j5 j9', is: 'stops_open_four', why: t('That blocks, but you have a winning move of your own.') }],
    },
  ],
});
