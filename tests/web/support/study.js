// For the tests of reviews, the study board and shared studies.

export const LIGHT_ANALYSIS = ['--analysis-nodes', '60000'];

/** The points of which a screen reader says this, once there are any. */
export async function pointsMarked({ page }, words) {
  const cells = page.locator(`[data-point][aria-label*="${words}"]`);
  await cells.first().waitFor();
  return cells.evaluateAll((all) => all.map((cell) => cell.dataset.point));
}

export async function isInSight({ page }, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

/** On the study board, one tap places a stone. */
export async function place(visitor, points) {
  for (const point of points.split(' ')) {
    const cell = visitor.cell(point).and(visitor.page.locator('.playable'));
    await (visitor.hasTouch ? cell.tap() : cell.click());
  }
}

/** Waits until the tree lists these moves, such as "1 H8 2 I9". */
export const seesTree = ({ page }, moves) =>
  page.waitForFunction((wanted) => document.querySelector('.tree')?.textContent.trim() === wanted, moves);
