import { navigate } from '../../link/address.js';
import { button } from '../../look/dom.js';
import { routeLink } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { versus } from '../../words/names.js';
import { positionOfGame, routeOfGame } from '../position_link.js';
import { opponentOf } from '../words.js';
import { ReviewView } from './view.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Game } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

/** The review of a finished game. @param {Link} link @param {Scope} scope @param {Game} game */
export function gameReview(link, scope, game) {
  const line = positionOfGame(game);
  link.session.start(); // A replay needs no player, but a review does.
  return new ReviewView(link, scope, {
    title: versus(game.black, game.white),
    subject: { game: game.id },
    line,
    result: game.result,
    exits: (shown) => [
      routeLink(t('Replay'), { game: game.id }, 'button'),
      button(t('Study board'), () => navigate(routeOfGame(game, shown()))),
    ],
    playOn({ moves }, color) {
      const level = game.white.level ?? game.black.level;
      navigate(routeOfGame({ ...game, moves }), { computer: opponentOf(color), level });
    },
  });
}
