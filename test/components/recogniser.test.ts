import fc from 'fast-check';
import { beginStroke, HOLD_MS } from '@/components/input/recogniser';

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const ACTS = ['tap', 'mark', 'chord', 'drop'];

/** One row of ten cells, 30 px each. */
const cellAt = (x) => (x >= 0 && x < 300 ? Math.floor(x / 30) : null);

function strokeFrom(x, { touch = true, buttons = LEFT, ...surface } = {}) {
  const gestures = [];
  const at = (x, time, more = {}) => ({ id: 0, x, y: 0, time, touch, buttons, cell: cellAt(x), ...more });
  const stroke = beginStroke(at(x, 0), { pans: false, marks: false, grips: false, ...surface }, (gesture) =>
    gestures.push(gesture),
  );
  return {
    ...stroke,
    move: (...sample) => stroke.move(at(...sample)),
    join: (x, time) => stroke.join(at(x, time, { id: 1 })),
    lift: (x, time, more?) => stroke.lift(at(x, time, { buttons: 0, ...more })),
    all: (type) => gestures.filter((gesture) => gesture.type === type),
    acts: () => gestures.filter(({ type, to }) => ACTS.includes(type) && to !== null),
  };
}

test.each([true, false])(
  'a press that slips 3 px over a border is a tap on its first cell (touch: %s)',
  (touch) => {
    const stroke = strokeFrom(29, { touch, pans: true, marks: true });
    stroke.move(32, 20);
    stroke.lift(32, 40);
    expect(stroke.acts()).toEqual([{ type: 'tap', cell: 0 }]);
  },
);

test('a hold shows that it is armed, and marks only when it is let go', () => {
  const stroke = strokeFrom(45, { marks: true });
  stroke.wait();
  expect(stroke.all('press')).toEqual([{ type: 'press', press: { cell: 1, kind: 'hold' } }]);
  expect(stroke.acts()).toEqual([]);
  stroke.lift(45, HOLD_MS);
  expect(stroke.acts()).toEqual([{ type: 'mark', cell: 1 }]);
});

test('a tap stays a tap on a page so busy that the timer of a hold ran first', () => {
  const stroke = strokeFrom(45, { marks: true });
  stroke.wait();
  stroke.lift(45, 80);
  expect(stroke.acts()).toEqual([{ type: 'tap', cell: 1 }]);
});

test('a pan that starts slowly and comes back moves the board and nothing else', () => {
  const stroke = strokeFrom(45, { marks: true, pans: true });
  stroke.move(49, 300);
  stroke.wait();
  stroke.move(90, 700);
  stroke.move(45, 900);
  stroke.lift(45, 1200);
  expect(stroke.all('pan').map(({ by }) => by.x)).toEqual([45, -45]);
  expect([...stroke.acts(), ...stroke.all('fling')]).toEqual([]);
  expect(stroke.all('press').at(-1).press).toBeNull();
});

test('a quick pan ends in a fling at its last speed', () => {
  const stroke = strokeFrom(0, { pans: true });
  for (const time of [200, 250, 300]) stroke.move(2 * time - 380, time);
  stroke.lift(220, 300);
  expect(stroke.all('fling')).toEqual([{ type: 'fling', velocity: { x: 2, y: 0 } }]);
});

test('a pinch scales about its centre', () => {
  const stroke = strokeFrom(100, { pans: true });
  stroke.join(140, 10);
  stroke.move(60, 20);
  expect(stroke.all('pinchStart')[0].centre).toEqual({ x: 120, y: 0 });
  expect(stroke.all('pinch')).toEqual([{ type: 'pinch', centre: { x: 100, y: 0 }, scale: 2 }]);
});

test('a drag drops where it ends, and a second finger breaks it off', () => {
  const [whole, broken] = [strokeFrom(15, { grips: true }), strokeFrom(15, { grips: true })];
  for (const stroke of [whole, broken]) stroke.move(100, 50);
  broken.join(200, 60);
  for (const stroke of [whole, broken]) stroke.lift(100, 90);
  expect(whole.all('drop')).toEqual([{ type: 'drop', from: 0, to: 3 }]);
  expect(broken.all('drop')).toEqual([{ type: 'drop', from: 0, to: null }]);
});

test.each([
  [true, [{ type: 'tap', cell: 3 }]],
  [false, []],
])('a mouse released on another cell opens it only where the board marks (%s)', (marks, acts) => {
  const stroke = strokeFrom(15, { touch: false, marks });
  stroke.lift(100, 200);
  expect(stroke.acts()).toEqual(acts);
});

test.each([RIGHT, MIDDLE])('button %i does nothing on a board that does not mark', (buttons) => {
  const stroke = strokeFrom(15, { touch: false, buttons });
  stroke.lift(15, 50);
  expect(stroke.acts()).toEqual([]);
});

test('Ctrl+click on a Mac marks, and does not open as well', () => {
  const stroke = strokeFrom(15, { touch: false, marks: true });
  stroke.menu();
  stroke.lift(15, 50);
  expect(stroke.acts()).toEqual([{ type: 'mark', cell: 0 }]);
});

test('any stroke makes at most one act, and none once it has panned, met a second finger or been disarmed', () => {
  const surface = fc.record({
    touch: fc.boolean(),
    pans: fc.boolean(),
    marks: fc.boolean(),
    grips: fc.boolean(),
  });
  const step = fc.tuple(
    fc.constantFrom('move', 'move', 'wait', 'menu', 'join'),
    fc.integer({ min: -15, max: 15 }),
  );
  fc.assert(
    fc.property(surface, fc.boolean(), fc.array(step, { maxLength: 6 }), (surface, disarmed, steps) => {
      const stroke = strokeFrom(150, surface);
      if (disarmed) stroke.disarm();
      const played = steps.filter(([name]) => name !== 'join' || surface.touch);
      played.forEach(([name, by], index) => stroke[name](150 + by, 100 * index));
      stroke.lift(150, 100 * played.length);
      stroke.lift(150, 100 * played.length, { id: 1 });
      const isSpoilt = disarmed || stroke.all('pan').length > 0 || played.some(([name]) => name === 'join');
      expect(stroke.acts().length).toBeLessThanOrEqual(isSpoilt ? 0 : 1);
    }),
    { numRuns: 1000 },
  );
});
