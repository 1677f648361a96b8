// What the engine makes of the position.

import { button, html, setContent, setText } from '../../look/dom.js';
import { t } from '../../words/language.js';
import { moveName } from '../../words/names.js';
import { describeChances, describeWin, lessonOnWin, opponentOf, percent } from '../words.js';
import { openComputerDialog } from './computer.js';

/** @import { Color } from '../../link/protocol.js' */
/** @import { AnalysisMessage } from '../../link/schema.js' */
/** @import { Workbook } from '../workbook.js' */
/** @import { Desk } from './desk.js' */
/** @import { Table } from './table.js' */

/**
 * A line goes into the tree whole, to be stepped through from its first move.
 * @param {Workbook} workbook
 * @param {AnalysisMessage} analysis
 */
function drawLines(workbook, { win, loss, moves }) {
  const proof = win ?? loss;
  if (proof) return [button(t('Play it through'), () => workbook.play(proof.line, 1), 'primary')];
  return moves.map(({ chance, line }) =>
    html(
      'button',
      { type: 'button', class: 'suggestion', onclick: () => workbook.play(line, 1) },
      html('strong', {}, `${moveName(line[0])} `),
      html('span', {}, `${percent(chance)}% `),
      html('span', { class: 'muted' }, line.slice(1).map(moveName).join(' ')),
    ),
  );
}

/** @param {AnalysisMessage} analysis @param {Color} mover @param {number} blacks The chance. */
function describe({ win, loss, engine }, mover, blacks) {
  if (win) return describeWin(mover, win);
  if (loss) return describeWin(opponentOf(mover), loss);
  return [describeChances(blacks), engine].filter(Boolean).join(' · ');
}

/** @param {Desk} desk @param {Table} table */
export function analysisPane(desk, table) {
  const { link, workbook } = desk;
  const analyse = button(t('Analyse'), () => desk.set({ isAnalysing: !desk.isAnalysing }));
  const review = button(t('Review'), () => desk.set({ reviewed: workbook.line }));
  const computer = button(t('Play the computer'), () => openComputerDialog(desk));
  const share = html('div');
  const bar = html('div', { class: 'chance-bar', 'aria-hidden': 'true' }, share);
  const summary = html('p', { role: 'status' });
  const lines = html('div', { class: 'suggestions' });
  const buttons = html('div', { class: 'controls' }, analyse, review, computer);
  const element = html('section', { class: 'card analysis-pane' }, buttons, bar, summary, lines);
  /** @type {AnalysisMessage | undefined} */
  let drawn;

  function showFindings() {
    const { analysis, judged, hindrance } = table;
    if (analysis !== drawn) lines.replaceChildren(...(analysis ? drawLines(workbook, analysis) : []));
    drawn = analysis;
    bar.classList.toggle('waiting', !analysis);
    if (analysis && judged) {
      const blacks = judged.stone === 'black' ? analysis.chance : 1 - analysis.chance;
      share.style.width = `${100 * blacks}%`;
      const proof = analysis.win ?? analysis.loss;
      return setContent(summary, describe(analysis, judged.stone, blacks), proof && lessonOnWin(proof));
    }
    const wait = judged?.result ? t('The game is over in this position.') : t('Analysing…');
    setText(summary, hindrance || (desk.isAnalysing ? wait : ''));
  }

  function show() {
    const isOff = link.session.welcome?.analysis === false;
    analyse.setAttribute('aria-pressed', String(desk.isAnalysing));
    analyse.disabled = isOff;
    review.disabled = isOff || workbook.line.moves.length === 0;
    computer.disabled = isOff || Boolean(table.judged?.result);
    bar.hidden = lines.hidden = !desk.isAnalysing;
    showFindings();
  }
  return { element, show };
}
