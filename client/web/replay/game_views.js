import { accessView, gate } from '../home/gates.js';
import { currentRoute, navigate } from '../link/address.js';
import { button } from '../look/dom.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { replayView } from './replay.js';

/** @import { GameLookup } from '../link/archive.js' */
/** @import { Link } from '../link/link.js' */
/** @import { View } from '../main.js' */

/** @param {string} look */
const homeButton = (look) => button(t('Go to the start page'), () => navigate({}), look);

function loadingView() {
  const view = gate(t('Replay'), t('Loading…'));
  view.element.classList.add('late');
  return view;
}

function missingView() {
  const text = t("The server's host may have deleted it, or the link may be cut short or mistyped.");
  return gate(t('There is no such game'), text, homeButton('primary large'));
}

/** @param {GameLookup} lookup @param {string} cause */
function failedView(lookup, cause) {
  const retry = button(t('Try again'), () => lookup.start(currentRoute().access), 'primary large');
  return gate(t('The game could not be loaded'), cause, retry, homeButton('quiet'));
}

/**
 * What a game's link shows: the replay, or what stands in its way.
 * @param {Link} link
 * @param {GameLookup} lookup
 * @returns {[key: string, make: () => View]}
 */
export function chooseGameView(link, lookup) {
  const { game, refusal } = lookup;
  const key = `game ${lookup.id} ${refusal?.code ?? Boolean(game)}`;
  if (game) return [key, () => replayView(link, game)];
  if (!refusal) return [key, loadingView];
  if (refusal.code === 'bad_access_code') return [key, () => accessView((code) => lookup.unlock(code))];
  if (refusal.code === 'no_such_game') return [key, missingView];
  return [key, () => failedView(lookup, describeRefusal(refusal))];
}
