import { t } from '../../words/language.js';

/** @returns {import('./course.js').Lesson} */
export const forks = () => ({
  title: t('Forks'),
  summary: t('Two threats with one stone.'),
  steps: [
    {
      black: 'f8 g8 h9 h10',
      white: 'f6 g9 i10 j7',
      side: 'black',
      task: t('One threat is easily blocked, so make two at once: a fork. Make two open threes with one stone.'),
      goal: 'double_three',
      answers: ['h8'],
      right: t('A double three. White blocks one, and the other becomes an open four.'),
      wrong: t('That does not make two open threes. Find the point where your two rows cross.'),
    },
    {
      black: 'e6 f7 g8 i7 i8',
      white: 'd5 f8 g6 h7 k8',
      side: 'black',
      task: t('Now make a four and an open three with one stone.'),
      goal: 'four_three',
      answers: ['i10'],
      right: t('A four-three. White must block the four, and your three becomes an open four.'),
      wrong: t('That is no four. Two points make one: which of them also makes a three?'),
      traps: [{ at: 'h9', is: 'four', why: t('That is only a four. Once White blocks it, you have no threat left.') }],
    },
    {
      black: 'e8 f8 g8 h9 h10 h11',
      white: 'd8 f6 g9 h12 i10 j7',
      side: 'black',
      task: t('Two closed threes can win together. Make two fours with one stone.'),
      goal: 'double_four',
      answers: ['h8'],
      right: t('A double four. White cannot block both H7 and I8.'),
      wrong: t('That does not make two fours. Find the point where your two rows cross.'),
    },
    {
      black: 'e8 f8 g8 h9 h10',
      white: 'd8 f6 g9 i10',
      side: 'white',
      task: t('Black is ready to play a four-three. Find its point, and spoil it.'),
      goal: 'stops_four_three',
      answers: ['h7', 'h8', 'h11', 'i8'],
      right: t('The fork was at H8. You can take that point, or block one of its two rows.'),
      wrong: t('Black would still have a four-three at H8.'),
    },
  ],
});
