import { button, form, html, setText } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { preferences, setPreferences } from '../look/preferences.js';
import { attempt, problemLine, showProblem } from '../look/problems.js';
import { markedName } from '../players/name_tag.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */
/** @import { ChatLine } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

const MAX_LINE_LENGTH = 500;

/** @param {ChatLine} line */
function drawLine({ from, channel, text }) {
  if (channel === 'arbiter') {
    const office = html('span', { class: 'badge' }, t('Arbiter'));
    return html(
      'p',
      { class: 'from-arbiter' },
      office,
      ' ',
      html('b', {}, markedName(from)),
      ' ',
      html('bdi', {}, text),
    );
  }
  const isPlayer = channel === 'players';
  const sender = html(
    'b',
    { class: isPlayer ? 'from-player' : 'from-spectator' },
    markedName(from),
    !isPlayer && ` ${t('(watching)')}`,
  );
  return html('p', {}, sender, ' ', html('bdi', {}, text));
}

/**
 * A button with the latest line that has come while the log was out of sight. It leads there.
 * @param {Scope} scope
 * @param {HTMLElement} log
 */
function unreadButton(scope, log) {
  const element = button('', () => log.scrollIntoView({ block: 'center' }), 'unread');
  let isInSight = false;
  element.hidden = true;
  const sight = new IntersectionObserver(
    (entries) => {
      isInSight = entries[entries.length - 1].intersectionRatio > 0.9;
      element.hidden ||= isInSight;
    },
    { threshold: 0.9 },
  );
  scope.observe(sight, log);

  /** @param {ChatLine} line */
  function hear({ from, text }) {
    if (isInSight) return;
    element.hidden = false;
    element.replaceChildren(html('b', {}, markedName(from)), ' ', html('bdi', {}, text));
    element.setAttribute('aria-label', t('New in the chat: {line}', { line: element.textContent ?? '' }));
  }
  return { element, hear };
}

/** @param {Link} link @param {Scope} scope @param {string} code */
export function chatPanel(link, scope, code) {
  /** @type {Map<ChatLine, HTMLElement>} */
  const drawn = new Map();
  const log = html('div', { role: 'log', tabindex: 0, 'aria-label': t('Chat') });
  const input = html('input', {
    maxlength: MAX_LINE_LENGTH,
    autocomplete: 'off',
    enterkeyhint: 'send',
    'aria-label': t('Your message'),
  });
  const typed = keepDraft(`chat ${code}`, input);
  const unread = unreadButton(scope, log);
  const problem = problemLine();
  const mute = button('', () => setPreferences({ chatMuted: !preferences.chatMuted }), 'quiet');
  const entry = form(
    send,
    { class: 'row', oninput: () => showProblem(problem, '') },
    input,
    html('button', {}, t('Send')),
  );
  const element = html(
    'section',
    { class: 'chat aside card' },
    html('div', { class: 'heading' }, html('h2', {}, t('Chat')), mute),
    log,
    problem,
    entry,
  );

  async function send() {
    const text = input.value.replace(/\s+/g, ' ').trim();
    input.value = '';
    typed.drop();
    if (text && !(await attempt(problem, () => link.ask({ type: 'chat', text })))) input.value ||= text;
  }

  /**
   * Only new lines are added, since a screen reader reads out whatever is.
   * @param {ChatLine[]} lines
   */
  function showLines(lines) {
    const isAtNewest = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    for (const [line, paragraph] of drawn) {
      if (lines.includes(line)) continue;
      paragraph.remove();
      drawn.delete(line);
    }
    const fresh = lines.filter((line) => !drawn.has(line));
    for (const line of fresh) drawn.set(line, log.appendChild(drawLine(line)));
    if (fresh.length && isAtNewest) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
  }

  /** @param {Room} room */
  function show(room) {
    const isOn = Boolean(link.session.welcome?.chat);
    const isHeard = isOn && !preferences.chatMuted;
    const lines = link.chat.lines.filter(({ channel }) => isHeard || channel === 'arbiter');
    element.hidden = !isOn && lines.length === 0;
    mute.hidden = !isOn;
    entry.hidden = !isHeard;
    input.placeholder = room.you === null ? t('To the spectators') : t('Say something');
    setText(mute, preferences.chatMuted ? t('Unmute') : t('Mute'));
    showLines(lines);
  }

  /** @param {ChatLine} line One that has just come. */
  function hear(line) {
    if (line.channel === 'arbiter') return; // It has a prompt of its own.
    if (!preferences.chatMuted && line.from.id !== link.session.welcome?.player) unread.hear(line);
  }
  return { element, unread: unread.element, show, hear };
}
