import { loadingView, notice } from '../../frame/notices.js';
import { currentRoute, goToEntrance, navigate } from '../../link/address.js';
import { button } from '../../look/dom.js';
import { Scope } from '../../look/scope.js';
import { t } from '../../words/language.js';
import { mention } from '../../words/names.js';
import { describeRefusal } from '../../words/trouble.js';
import { chooseDeskView } from '../desk/choice.js';
import { homeworkCard } from './homework.js';
import { LiveStudy } from './live_study.js';
import { ownerCard, ownerPrompt } from './owner.js';
import { readerCard, readerPrompt } from './reader.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Frame } from '../desk/view.js' */

/** @param {Link} link */
function missingView({ account }) {
  const text = t("It may have been deleted, or the link is mistyped. A class's study may be open only to that class.");
  const ways = [button(t('Go to Study'), () => navigate({ screen: 'study' }), 'primary large')];
  if (!account.info) ways.push(button(t('Sign in'), () => goToEntrance('sign in'), 'large'));
  return notice(t('There is no such study'), text, ...ways);
}

/** @param {LiveStudy} live */
function describeState({ isMine, isUnsaved, refusal, link, state, lecture }) {
  const name = mention(state?.owner ?? null);
  if (!isMine) return lecture.board && lecture.isFollowing ? t('Following {name} live', { name }) : name;
  if (!isUnsaved) return t('Saved');
  return refusal || !link.session.connected ? t('Not saved') : t('Saving…');
}

/** @param {LiveStudy} live @param {Scope} scope @returns {Frame} */
function frame(live, scope) {
  return {
    title: () => live.state?.name ?? '',
    state: () => describeState(live),
    card: live.isMine ? ownerCard(live) : readerCard(live),
    prompt: live.isMine ? ownerPrompt(live) : readerPrompt(live),
    homework: homeworkCard(live, scope),
  };
}

/** @type {import('../../routes.js').Open} A study as the present player may see it. */
export function open({ link, scope: visit }) {
  const id = currentRoute().studyId ?? '';
  if (!/^\w{1,100}$/.test(id)) return () => ['no study', () => missingView(link)];
  let scope = new Scope();
  let live = new LiveStudy(link, scope, id, history.state?.place);
  let switches = link.switches;
  let wasOpen = false;
  visit.onEnd(() => scope.end());

  return () => {
    if (switches !== link.switches) {
      scope.end();
      [scope, switches, wasOpen] = [new Scope(), link.switches, false];
      live = new LiveStudy(link, scope, id);
    }
    live.keepUp();
    const { refusal, desk, state } = live;
    if (refusal?.code === 'no_such_study') return ['no study', () => missingView(link)];
    if (!live.isOpen) {
      if (!refusal) return ['loading', loadingView];
      return [`study ${refusal.code}`, () => notice(t('This page could not be loaded'), describeRefusal(refusal))];
    }
    // Whoever comes outside a lesson has most likely come for the homework.
    if (!wasOpen && !live.isMine && !live.lecture.board && state?.tasks.length) desk.pane = 'homework';
    wasOpen = true;
    return chooseDeskView(desk, `study ${id} ${switches}`, (viewsScope) => frame(live, viewsScope));
  };
}
