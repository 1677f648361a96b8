// Fours, threes and chains by their definitions, with the server's `judge` as the only rule.

const SIZE = 15;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const REACH = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

const nameOf = (x, y) => (x >= 0 && x < SIZE && y >= 1 && y <= SIZE ? String.fromCharCode(97 + x) + y : null);
const POINTS = Array.from({ length: SIZE * SIZE }, (_, index) => nameOf(index % SIZE, 1 + Math.floor(index / SIZE)));
const other = (side) => (side === 'black' ? 'white' : 'black');

/** The points of each of the four lines through this one that could share a five with it. */
function linesThrough(point) {
  const [x, y] = [point.charCodeAt(0) - 97, Number(point.slice(1))];
  return DIRECTIONS.map(([dx, dy]) => REACH.map((step) => nameOf(x + step * dx, y + step * dy)).filter(Boolean));
}

export async function filter(items, isWanted) {
  const wanted = [];
  for (const item of items) if (await isWanted(item)) wanted.push(item);
  return wanted;
}

/** A position, with `side` to move. */
export class Shapes {
  #judge;

  /** `judge` gives the server's `position` for a request's fields. */
  constructor(judge, position) {
    this.#judge = judge;
    this.position = position;
  }

  with(changes) {
    return new Shapes(this.#judge, { ...this.position, ...changes });
  }

  /** The same side is to move again. */
  plus(point) {
    const { side } = this.position;
    return this.with({ [side]: [...this.position[side], point].sort() });
  }

  get passed() {
    return this.with({ side: other(this.position.side) });
  }

  get empty() {
    return POINTS.filter((point) => !this.position.black.includes(point) && !this.position.white.includes(point));
  }

  judge(...moves) {
    return this.#judge({ ...this.position, moves, fouls: 'lose' });
  }

  async #isForbidden(point) {
    return this.position.rule === 'renju' && point in (await this.judge()).forbidden;
  }

  /**
   * To spare requests: true if five points in a row through this one hold so many of the mover's stones, and no others.
   */
  isNear(point, count) {
    const { side } = this.position;
    const own = (each) => this.position[side].includes(each);
    const isFit = (run) =>
      run.length === 5 &&
      run.filter(own).length >= count &&
      !run.some((each) => this.position[other(side)].includes(each));
    return linesThrough(point).some((line) => line.some((_, start) => isFit(line.slice(start, start + 5))));
  }

  async isFive(point) {
    return this.isNear(point, 4) && (await this.judge(point)).result?.winner === this.position.side;
  }

  fives() {
    return filter(this.empty, (point) => this.isFive(point));
  }

  /** For each line through the move, the points of it that would then make five. */
  async fivesAfter(point) {
    if (!this.isNear(point, 3) || (await this.#isForbidden(point))) return [];
    const fives = await this.plus(point).fives();
    const lines = linesThrough(point).map((line) => line.filter((each) => fives.includes(each)));
    return lines.filter((line) => line.length > 0);
  }

  async countFours(point) {
    return (await this.fivesAfter(point)).length;
  }

  async isOpenFour(point) {
    return (await this.fivesAfter(point)).some((line) => line.length > 1);
  }

  async countThrees(point) {
    if (!this.isNear(point, 2) || (await this.#isForbidden(point))) return 0;
    const after = this.plus(point);
    const fives = await after.fives();
    const isThree = async (line) => {
      if (line.some((each) => fives.includes(each))) return false;
      const opens = async (next) =>
        (await after.fivesAfter(next)).flat().filter((each) => line.includes(each)).length > 1;
      return (
        (
          await filter(
            after.empty.filter((each) => line.includes(each)),
            opens,
          )
        ).length > 0
      );
    };
    return (await filter(linesThrough(point), isThree)).length;
  }

  async isFourThree(point) {
    return (await this.countFours(point)) === 1 && (await this.countThrees(point)) === 1;
  }

  /** Every chain of fours, with the blocks, up to a four that cannot be answered. */
  async chains() {
    const chains = [];
    for (const point of this.empty) {
      const [block, ...more] = (await this.fivesAfter(point)).flat();
      const defender = this.plus(point).passed;
      if (!block || (await defender.fives()).length > 0) continue;
      if (more.length > 0 || (await defender.#isForbidden(block))) chains.push(point);
      else chains.push(...(await defender.plus(block).passed.chains()).map((rest) => `${point} ${block} ${rest}`));
    }
    return chains;
  }
}
