import { accessView } from '../frame/gate_views.js';
import { homeButton, loadingView, notice } from '../frame/notices.js';
import { currentRoute } from '../link/address.js';
import { GameLookup } from '../link/archive.js';
import { button } from '../look/dom.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { placeInReplay, replayView } from './replay.js';

function missingView() {
  const text = t("The server's host may have deleted it, or the link may be cut short or mistyped.");
  return notice(t('There is no such game'), text, homeButton('primary large'));
}

/** @param {GameLookup} lookup @param {string} cause */
function failedView(lookup, cause) {
  const retry = button(t('Try again'), () => lookup.start(currentRoute().access), 'primary large');
  return notice(t('The game could not be loaded'), cause, retry, homeButton('quiet'));
}

/** @type {import('../routes.js').Open} The replay, or what stands in its way. */
export function open({ link, scope, refresh }) {
  const { game: id = '', access } = currentRoute();
  const lookup = new GameLookup(link.session, id, refresh);
  lookup.start(access);
  scope.onEnd(placeInReplay.drop);

  return () => {
    const { game, refusal } = lookup;
    const key = `game ${id} ${refusal?.code ?? Boolean(game)}`;
    if (game) return [key, (viewsScope) => replayView(link, viewsScope, game)];
    if (!refusal) return [key, loadingView];
    if (refusal.code === 'bad_access_code') return [key, () => accessView((code) => lookup.unlock(code))];
    if (refusal.code === 'no_such_game') return [key, missingView];
    return [key, () => failedView(lookup, describeRefusal(refusal))];
  };
}
