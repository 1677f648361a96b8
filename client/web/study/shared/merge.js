import { t } from '../../words/language.js';
import { chapterOf } from '../tree.js';

/** @import { Tree } from '../tree.js' */

const MOST_OF_A_TITLE = 80;

/** @param {Tree} tree */
const textOf = (tree) => JSON.stringify(chapterOf(tree));

/**
 * Joins two versions of a study, and loses no work of either: a chapter that both have changed is kept twice.
 * @param {Tree[]} base What both began with.
 * @param {Tree[]} mine
 * @param {Tree[]} theirs
 * @returns {{ chapters: Tree[], hasTwins: boolean }} Mine are the same objects.
 */
export function merge(base, mine, theirs) {
  const [old, own, others] = [base, mine, theirs].map((trees) => trees.map(textOf));
  const chapters = [...theirs];
  let hasTwins = false;
  mine.forEach((tree, index) => {
    if (old.includes(own[index]) || others.includes(own[index])) return;
    const isRewritten = index < old.length && !own.includes(old[index]);
    const untouched = isRewritten ? others.indexOf(old[index]) : -1;
    if (untouched >= 0) return void (chapters[untouched] = tree);
    if (isRewritten) {
      const title = [...tree.title].slice(0, MOST_OF_A_TITLE).join('');
      tree.title = t('{title} (second version)', { title: title || t('Chapter {number}', { number: index + 1 }) });
      hasTwins = true;
    }
    chapters.push(tree);
  });
  return { chapters, hasTwins };
}
