import { oddsOf } from '@/engine/battleship/odds';
import { judgeMove } from '@/engine/battleship/review/reviewMove';
import { cellCount, cellName, cellNamed, pointNamed } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { TURNS } from '@/rules/battleship/placement';
import { lessonToPractise, mayTry } from '@/store/battleship/practice';
import { LESSON_ORDER } from '@/store/game/practice';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** What a player sees from a cell, with no help from the engine. */
function lookFrom({ position: { rules, reports }, others }, cell) {
  const [column, row] = pointNamed(cell);
  const wrecked = reports.some(({ wreck }) => wreck);
  const at = ([across, down], steps = 1) => {
    const [x, y] = [column + across * steps, row + down * steps];
    if (x < 0 || y < 0 || x >= rules.width || y >= rules.height) return 'edge';
    const name = cellName(rules, y * rules.width + x);
    const outcome = reports.find((report) => report.cell === name)?.outcome;
    if (!outcome) return others.includes(name) ? 'marked' : 'open';
    return outcome !== 'miss' && wrecked ? 'sunk' : outcome;
  };
  /** The open cells in a row that way, after skipping some. */
  const room = (way, skipped = 0) => range(9).findIndex((step) => at(way, skipped + step + 1) !== 'open');
  const back = ([across, down]) => [-across, -down];
  return {
    at,
    room,
    back,
    sides: SIDES.map((way) => at(way)),
    corners: CORNERS.map((way) => at(way)),
    gap: Math.max(...SIDES.map((way) => 1 + room(way) + room(back(way)))),
    isCentral: [column, row].every((place) => Math.abs(place - (rules.width - 1) / 2) < 1),
    colour: (column + row) % 2,
  };
}

const missIn = (drill) => drill.position.reports.find(({ outcome }) => outcome === 'miss').cell;

/** Each lesson's tip, as it is worded. */
const TIPS = {
  'left-hit': ({ sides }) => sides.includes('hit'),
  'off-line': ({ at }) => SIDES.some((way) => at(way) === 'hit' && at(way, 2) === 'hit'),
  'wrong-side'({ at, room, back }, drill) {
    const fromHit = lookFrom(drill, drill.position.reports.at(-1).cell);
    const most = Math.max(...SIDES.map((way) => fromHit.room(way)));
    return SIDES.some((way) => at(way) === 'hit' && 1 + room(back(way)) === most);
  },
  'no-room': ({ gap }) => gap >= 4,
  'near-miss': ({ sides }) => !sides.includes('miss'),
  edge: ({ isCentral }) => isCentral,
  'near-wreck': ({ sides }) => !sides.includes('miss') && !sides.includes('sunk'),
  'off-pattern': ({ colour }, drill) => colour === lookFrom(drill, missIn(drill)).colour,
  'ruled-out': ({ at, room, back }) =>
    SIDES.some((way) => [way, back(way)].every((end) => at(end, room(end) + 1) === 'hit')),
  'would-touch': ({ sides, corners }) => sides.includes('hit') && !corners.includes('hit'),
  'same-ships': ({ sides, gap }) => gap >= 2 && !sides.includes('marked'),
};

const judge = ({ position, others }, cell) => unwrap(judgeMove(position, [...others, cell])).at(-1);

function triesAt(drill) {
  const { rules } = drill.position;
  return range(cellCount(rules))
    .map((cell) => cellName(rules, cell))
    .filter((cell) => mayTry(drill, cell))
    .map((cell) => judge(drill, cell));
}

const acceptedOf = (tries) => tries.filter(({ reason }) => reason === null).map(({ cell }) => cell);

describe.each(LESSON_ORDER)('the lesson on %s', (lesson) => {
  test.each(range(TURNS))('accepts the few shots that follow its tip, and no other, in turn %i', (turn) => {
    const drill = lessonToPractise(lesson, turn);
    const tries = triesAt(drill);
    const follows = ({ cell }) => TIPS[lesson](lookFrom(drill, cell), drill);
    const [following, ignoring] = [tries.filter(follows), tries.filter((shot) => !follows(shot))];
    expect(acceptedOf(tries)).toEqual(following.map(({ cell }) => cell));
    expect(following.length).toBeGreaterThan(0);
    expect(following.length).toBeLessThanOrEqual(Math.min(4, tries.length / 3));
    expect(Math.max(...following.map(({ cost }) => cost))).toBeLessThan(0.15);
    expect(Math.min(...ignoring.map(({ cost }) => cost))).toBeGreaterThan(0.3);

    const tempting = ignoring.find(({ cell }) => cell === drill.played);
    expect(acceptedOf(tries)).toContain(tempting.better.cell);
  });
});

test('no one cell passes more than one lesson of the first round, or two in all', () => {
  const accepted = LESSON_ORDER.map((lesson) => acceptedOf(triesAt(lessonToPractise(lesson, 0))));
  const mostPassed = (lessons) =>
    Math.max(...lessons.flat().map((cell) => lessons.filter((cells) => cells.includes(cell)).length));
  expect(mostPassed(accepted.slice(0, 6))).toBe(1);
  expect(mostPassed(accepted)).toBeLessThanOrEqual(2);
});

test('leaving a hit is taught only with the last ship, where it wastes a whole shot', () => {
  const drill = lessonToPractise('left-hit', 0);
  expect(drill.position.rules.ships).toHaveLength(1);
  expect(judge(drill, drill.played).cost).toBe(1);
});

test('the shot that tempts is wrong only because of the rule or the volley that the lesson is about', () => {
  const { position, played } = lessonToPractise('would-touch', 0);
  const rules = { ...position.rules, touching: true };
  expect(judge({ position: { ...position, rules }, others: [] }, played).reason).toBeNull();

  const salvo = lessonToPractise('same-ships', 0);
  const { chances } = unwrap(oddsOf(salvo.position));
  const { chance, better } = judge(salvo, salvo.played);
  expect(chance).toBeCloseTo(chances[cellNamed(salvo.position.rules, better.cell)]);
});
