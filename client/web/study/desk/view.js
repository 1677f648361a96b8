// The study board and all around it.

import { seekPrompt } from '../../home/seek_prompt.js';
import { button, html, segments, setText } from '../../look/dom.js';
import { roomPrompt } from '../../room/room_prompt.js';
import { t } from '../../words/language.js';
import { analysisPane } from './analysis.js';
import { chaptersCard } from './chapters.js';
import { computerPrompt } from './computer.js';
import { exportsCard } from './exports.js';
import { movesPane } from './moves.js';
import { notesPane } from './notes.js';
import { takeDroppedRecords } from './records.js';
import { Table } from './table.js';
import { toolbar } from './toolbar.js';

/** @import { Scope } from '../../look/scope.js' */
/** @import { Desk } from './desk.js' */

/** @typedef {{ element: HTMLElement, show: () => void }} Part */

/**
 * What a screen adds to the desk.
 * @typedef {object} Frame
 * @property {() => string} title
 * @property {() => string} state Beside the title.
 * @property {Part} card Says whose board this is, and how to keep it.
 * @property {Part} [prompt]
 * @property {Part} [homework]
 */

/** @param {Desk} desk */
function warningPrompt(desk) {
  const text = html('p', { role: 'alert' });
  const element = html(
    'div',
    { class: 'prompt seek' },
    text,
    button(t('OK'), () => desk.set({ warning: '' })),
  );

  function show() {
    element.hidden = !desk.warning;
    setText(text, desk.warning);
  }
  return { element, show };
}

/**
 * A phone shows one pane at a time.
 * @param {Desk} desk
 * @param {[key: string, name: string, pane: HTMLElement][]} panes
 */
function paneTabs(desk, panes) {
  const tabs = segments(
    t('Tools'),
    panes.map(([key, name]) => [key, name]),
    desk.pane,
    () => desk.set({ pane: tabs.read(), tool: 'stone' }),
  );
  tabs.element.classList.add('pane-tabs');
  for (const [, , pane] of panes) pane.classList.add('pane');
  if (desk.pane === 'homework') requestAnimationFrame(() => tabs.element.scrollIntoView());

  function show() {
    for (const radio of tabs.element.querySelectorAll('input')) radio.checked = radio.value === desk.pane;
    for (const [key, , pane] of panes) pane.classList.toggle('chosen', key === desk.pane);
  }
  return { element: tabs.element, show };
}

/** @param {Desk} desk @param {Scope} scope @param {Frame} frame */
export function deskView(desk, scope, frame) {
  const { link } = desk;
  const table = new Table(desk, scope);
  const heading = html('h1');
  const state = html('span', { class: 'muted' });
  const bar = toolbar(desk, scope, table.board.element);
  const prompts = [warningPrompt(desk), frame.prompt, computerPrompt(desk), roomPrompt(link), seekPrompt(link)].flatMap(
    (prompt) => prompt ?? [],
  );
  const [analysis, moves, notes] = [analysisPane(desk, table), movesPane(desk, table), notesPane(desk)];
  const cards = [frame.card, chaptersCard(desk)];
  const more = html('div', { class: 'stack' }, ...cards.map((card) => card.element), exportsCard(desk, table));
  /** @type {Parameters<paneTabs>[1]} */
  const panes = [
    ['moves', t('Moves'), moves.element],
    ['analysis', t('Analysis'), analysis.element],
    ['notes', t('Notes'), notes.element],
    ['more', t('More|tools'), more],
  ];
  if (frame.homework) panes.splice(-1, 0, ['homework', t('Homework'), frame.homework.element]);
  const tabs = paneTabs(desk, panes);
  const controls = [bar, table.status, ...prompts, tabs, analysis, moves, notes];
  const element = html(
    'main',
    { class: 'workbench with-shelf' },
    html('div', { class: 'bench-title' }, heading, state),
    table.board.element,
    html('div', { class: 'bench-side' }, ...controls.map((part) => part.element)),
    html('div', { class: 'bench-shelf' }, more, frame.homework?.element),
  );
  takeDroppedRecords(desk, scope);

  function update() {
    setText(heading, frame.title());
    setText(state, frame.state());
    for (const part of [table, bar, ...prompts, tabs, analysis, moves, notes, ...cards, frame.homework]) part?.show();
  }
  return {
    element,
    update,
    get title() {
      return frame.title();
    },
  };
}
