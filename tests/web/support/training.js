/** Waits until these are the moves on the board, whatever stones lay there before. It reads the English labels. */
export function seesLine({ page }, moves) {
  return page.waitForFunction((wanted) => {
    const line = [];
    for (const cell of document.querySelectorAll('[data-point]')) {
      const number = /move (\d+)/.exec(cell.ariaLabel)?.[1];
      if (number) line[number - 1] = cell.dataset.point;
    }
    return line.join() === wanted.join();
  }, moves);
}
