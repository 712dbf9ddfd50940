import { pick } from '@/lib/random';
import { fingersOn, holdKey, offset } from './hands';

const KEYS = ['Enter', 'Space'];

const byHand = (make) => async (page, spot, random) => {
  const hand = await fingersOn(page);
  await make(hand, spot, random);
  await hand.leave();
};

/** What real hands do on a spot, and the most moves that may come of it. Both halves of a double press go at once. */
export const GESTURES = {
  doubleTap: {
    most: 1,
    make: byHand((hand, spot) =>
      Promise.all([hand.down(spot), hand.lift(), hand.down(offset(spot, 2, 2)), hand.lift()]),
    ),
  },
  doubleClick: { most: 1, make: (page, { x, y }) => page.mouse.dblclick(x, y) },
  doubleKey: {
    most: 1,
    make({ keyboard }, _, random) {
      const key = pick(random, KEYS);
      return Promise.all([keyboard.down(key), keyboard.up(key), keyboard.down(key), keyboard.up(key)]);
    },
  },
  heldKey: { most: 1, make: (page, _, random) => holdKey(page, pick(random, [...KEYS, 'f']), 8, 90) },
  slowDrag: {
    most: 0,
    make: byHand(async (hand, spot) => {
      await hand.down(spot);
      await hand.move(offset(spot, 0, -4));
      await hand.rest(400);
      for (const by of [-20, -40]) await hand.move(offset(spot, 0, by));
      await hand.rest(120);
      await hand.lift();
    }),
  },
  secondFinger: {
    most: 0,
    make: byHand(async (hand, spot, random) => {
      await hand.down(spot);
      await hand.rest(pick(random, [0, 400]));
      await hand.down(spot, pick(random, [offset(spot, 0, -45), { x: 2, y: 2 }]));
      await hand.lift();
    }),
  },
};
