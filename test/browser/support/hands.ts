// Fingers through Chromium's own protocol, so that the browser treats them as it would real ones.
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let clock = null;
  // The events carry their own times, so a busy machine cannot turn a tap into a hold.
  const send = (type, points, after) => {
    clock = (clock ?? Date.now()) + after;
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id, radiusX: 11, radiusY: 11 }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock / 1000 });
  };
  const hand = {
    /** Each takes every finger that is on the screen. */
    down: (...points) => send('touchStart', points, 16),
    move: (...points) => send('touchMove', points, 16),
    lift: () => send('touchEnd', [], 16),
    leave: () => session.detach(),
    async rest(milliseconds) {
      await page.waitForTimeout(milliseconds);
      clock += milliseconds;
    },
    async tap(point) {
      await hand.down(point);
      await hand.lift();
    },
    /** A drag that comes to rest before it is lifted, and so does not fling. */
    async slide(from, to) {
      await hand.down(from);
      for (const part of [0.3, 0.6, 1])
        await hand.move(offset(from, (to.x - from.x) * part, (to.y - from.y) * part));
      await hand.rest(150);
      await hand.lift();
    },
  };
  return hand;
}

export const offset = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses a key, and lets it repeat as a held one does. */
export async function holdKey(page, key, repeats = 12, every = 0) {
  for (let count = 0; count <= repeats; count++) {
    await page.keyboard.down(key);
    await page.waitForTimeout(every);
  }
  await page.keyboard.up(key);
}

/** Stops the page's timers, so that the test decides how long "a moment later" is. It needs `clock.install` first. */
export async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}
