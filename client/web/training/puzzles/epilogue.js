import { asRefusal } from '../../link/protocol.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Diagram, Forbidden } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

let lastTag = 0;

/** Why a puzzle's last move cannot be answered, as far as the server tells. A refusal only leaves it unsaid. */
export class Epilogue {
  /** @type {string[] | undefined} If the last move made it. */
  five;
  /** @type {Forbidden} The defender's. */
  forbidden = {};
  /** @type {string[]} The defender's best, and the five that follows. */
  sequel = [];

  /** @param {Link} link @param {Scope} scope @param {Diagram} position @param {() => void} onChange */
  constructor(link, scope, position, onChange) {
    this.#ask(link, scope, position, onChange).catch(asRefusal);
  }

  /** @param {Link} link @param {Scope} scope @param {Diagram} position @param {() => void} onChange */
  async #ask(link, scope, position, onChange) {
    const { result, forbidden } = await link.fetch({ type: 'judge', ...position }, 'position');
    [this.five, this.forbidden] = [result?.line, forbidden];
    onChange();
    if (result || !link.session.welcome?.analysis || scope.hasEnded) return;

    const tag = ++lastTag;
    link.listen(scope, (message) => {
      if (message.type === 'analysis' && message.tag === tag && message.loss?.line.length === 2)
        this.sequel = message.loss.line;
    });
    scope.onEnd(() => link.tell({ type: 'unwatch_analysis' }));
    await link.ask({ type: 'watch_analysis', ...position, tag });
  }
}
