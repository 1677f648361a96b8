import { accessView } from '../frame/gate_views.js';
import { homeButton, loadingView, notice } from '../frame/notices.js';
import { OnDemand, reloadIfServed } from '../frame/on_demand.js';
import { currentRoute } from '../link/address.js';
import { GameLookup } from '../link/archive.js';
import { asRefusal } from '../link/protocol.js';
import { button } from '../look/dom.js';
import { STUDY_TEXTS } from '../routes.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { placeInReplay, replayView } from './replay.js';

/** @import { Choice } from '../frame/stage.js' */
/** @import { Refusal } from '../link/protocol.js' */
/** @import { Game } from '../link/schema.js' */

const reviewing = new OnDemand(
  () => import('../study/review/game.js'),
  ['study/bench.css', 'study/review/review.css'],
  STUDY_TEXTS,
);

function missingView() {
  const text = t("The server's host may have deleted it, or the link may be cut short or mistyped.");
  return notice(t('There is no such game'), text, homeButton('primary large'));
}

/** @param {GameLookup} lookup @param {string} cause */
function failedView(lookup, cause) {
  const retry = button(t('Try again'), () => lookup.start(currentRoute().access), 'primary large');
  return notice(t('The game could not be loaded'), cause, retry, homeButton('quiet'));
}

/** @type {import('../routes.js').Open} The replay or its review, or what stands in its way. */
export function open({ link, scope, refresh }) {
  const { game: id = '', access } = currentRoute();
  const lookup = new GameLookup(link.session, id, refresh);
  lookup.start(access);
  scope.onEnd(placeInReplay.drop);
  /** @type {Promise<void> | undefined} Of the review's code. */
  let loading;
  /** @type {Refusal | null} */
  let failure = null;

  /** @param {Game} game @returns {Choice} */
  function chooseReview(game) {
    const { loaded } = reviewing;
    if (loaded) return [`review ${id}`, (viewsScope) => loaded.gameReview(link, viewsScope, game)];
    loading ??= reviewing
      .load()
      .then(() => null, asRefusal)
      .then((refusal) => ((failure = refusal), refresh()));
    const cause = failure && describeRefusal(failure);
    if (!cause) return ['loading', loadingView];
    const retry = button(t('Try again'), () => reloadIfServed({ isAsked: true }).catch(asRefusal), 'primary large');
    return ['no review', () => notice(t('This page could not be loaded'), cause, retry)];
  }

  return ({ review }) => {
    const { game, refusal } = lookup;
    const key = `game ${id} ${refusal?.code ?? Boolean(game)}`;
    if (game && review) return chooseReview(game);
    if (game) return [key, (viewsScope) => replayView(link, viewsScope, game)];
    if (!refusal) return [key, loadingView];
    if (refusal.code === 'bad_access_code') return [key, () => accessView((code) => lookup.unlock(code))];
    if (refusal.code === 'no_such_game') return [key, missingView];
    return [key, () => failedView(lookup, describeRefusal(refusal))];
  };
}
