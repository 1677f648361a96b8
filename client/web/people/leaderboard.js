import { RULES } from '../home/games.js';
import { Refusal, asRefusal } from '../link/protocol.js';
import { button, html, segments, select, setOptions, setText } from '../look/dom.js';
import { draft } from '../look/drafts.js';
import { ratingTag } from '../players/name_tag.js';
import { t } from '../words/language.js';
import { ruleName } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';
import { latestOnly } from './latest.js';
import { listedAccount } from './person_row.js';

/** @import { Link } from '../link/link.js' */
/** @import { Leader } from '../link/schema.js' */
/** @import { Options } from '../look/dom.js' */

const ENGINES = 'engines';
/** The group is empty for people, or ENGINES, or the id of a class. */
const choice = draft('leaderboard', { rule: RULES[0], group: '' });

/**
 * A teacher also has those of her classes that are kept to themselves.
 * @param {Link} link
 * @returns {Promise<Options>}
 */
async function groupsFor(link) {
  const own = link.account.info?.class;
  if (own?.kept_to_itself) return [['', own.name]];
  const list = link.account.teaches ? await link.fetch({ type: 'list_classes' }, 'classes').catch(asRefusal) : null;
  const classes = list && !(list instanceof Refusal) ? list.classes.filter((each) => each.kept_to_itself) : [];
  return [
    ['', t('People')],
    [ENGINES, t('Engines')],
    ...classes.map(({ id, name }) => /** @type {Options[0]} */ ([String(id), name])),
  ];
}

/** @param {Link} link */
export function leaderboard(link) {
  const rules = segments(
    t('Rule'),
    RULES.map((rule) => [rule, ruleName(rule)]),
    choice.read().rule,
    fill,
  );
  const group = select();
  group.setAttribute('aria-label', t('Who is listed'));
  group.addEventListener('change', fill);
  const rows = html('tbody');
  const titles = [t('Rank'), t('Player'), t('Rating'), t('Games')].map((title) => html('th', { scope: 'col' }, title));
  const table = html('table', { class: 'leaders', hidden: true }, html('thead', {}, html('tr', {}, ...titles)), rows);
  const status = html('p', { class: 'muted empty', role: 'status' }, t('Loading…'));
  const legend = html(
    'p',
    { class: 'muted', hidden: true },
    t('A rating with “?” is provisional, and gets a rank after more games.'),
  );
  const retry = button(t('Try again'), fill);
  retry.hidden = true;
  const ask = latestOnly(link.session);

  /** @param {Leader} leader @param {number} index */
  function row(leader, index) {
    const cells = [
      leader.provisional ? '–' : String(index + 1),
      listedAccount(leader),
      ratingTag(leader),
      String(leader.games),
    ];
    return html(
      'tr',
      { class: leader.id === link.session.player.id && 'mine' },
      ...cells.map((cell) => html('td', {}, cell)),
    );
  }

  async function fill() {
    const [rule, whose] = [rules.read(), group.value];
    choice.write({ rule, group: whose });
    const answer = await ask('leaderboard', whose === ENGINES ? { rule, engines: '1' } : { rule, class: whose });
    if (!answer) return;
    /** @type {Leader[]} */
    const leaders = answer.players ?? [];
    rows.replaceChildren(...leaders.map(row));
    table.hidden = leaders.length === 0;
    legend.hidden = !leaders.some((leader) => leader.provisional);
    retry.hidden = !(answer instanceof Refusal);
    if (answer instanceof Refusal) setText(status, describeRefusal(answer));
    else setText(status, leaders.length > 0 ? '' : t('No rated games with this rule yet.'));
  }

  async function load() {
    setOptions(group, await groupsFor(link), choice.read().group);
    await fill();
  }
  const heading = html('div', { class: 'row leaderboard-heading' }, html('h2', {}, t('Leaderboard')), group);
  return {
    element: html('section', { class: 'card stack' }, heading, rules.element, table, legend, status, retry),
    load,
  };
}
