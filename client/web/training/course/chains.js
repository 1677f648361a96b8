import { t } from '../../words/language.js';

/** @returns {import('./course.js').Lesson} */
export const chains = () => ({
  title: t('Winning by fours'),
  summary: t('A chain of fours leaves your opponent no choice.'),
  steps: [
    {
      black: 'e8 f8 g8 h9 h10',
      white: 'd8 f6 g9 i10 j6',
      side: 'black',
      task: t('After a four you know the reply, so you can plan ahead. Play a four, and then an open four.'),
      goal: 'chain',
      answers: ['h8 i8 h7', 'h8 i8 h11'],
      right: t('White never had a free move. That is a win by fours, which players call VCF.'),
      wrong: t('Each move must make a four, and the second an open one.'),
      traps: [{ at: 'i8', is: 'four', why: t('White blocks that four at H8, and you have no other.') }],
    },
    {
      black: 'e8 f8 g8 h10 i11 j11 k11',
      white: 'd8 f6 g9 i10 j7 k9 l11',
      side: 'black',
      task: t('Each four leaves a stone that the next can use. Win with three fours, the last of them open.'),
      goal: 'chain',
      answers: ['h8 i8 h11 g11 h9', 'h11 g11 h8 i8 h9'],
      right: t('Your two fours built a new row on the way, and White could only watch.'),
      wrong: t('Make a four with each move, and let its stone join the column of H10.'),
    },
    {
      black: 'e9 e10 e11 f7 g6 j5 k5',
      white: 'd9 e12 g9 h7 k8 k9 k10',
      side: 'black',
      task: t('White has an open three, so a three of yours would be too slow. Win by fours alone.'),
      goal: 'chain',
      answers: ['e8 e7 h5 i4 i5'],
      right: t("White's three never got its turn. Look for a chain of fours before you defend."),
      wrong: t('That does not win by fours. Follow each four to its block, and look for the next.'),
      traps: [
        { at: 'e7', is: 'four', why: t('White blocks that four at E8, the very point that you need.') },
        { at: 'k7 k11', is: 'stops_open_four', why: t('That blocks, but you have a winning move of your own.') },
      ],
    },
  ],
});
