import { range } from '@/lib/lists';
import { pairingsOf, roundsLeft } from '@/rules/rooms/pairings';

/** Plays to the end with the same players throughout. The first of each pair wins. */
function playOut(format, size) {
  const [players, history, expected] = [range(size), [], []];
  while (roundsLeft(format, players, history) > 0) {
    expected.push(history.length + roundsLeft(format, players, history));
    const { pairs, byes } = pairingsOf(format, players, history);
    history.push([
      ...pairs.flatMap(([id, enemy]) => [
        { id, enemy, status: 'won' },
        { id: enemy, enemy: id, status: 'lost' },
      ]),
      ...byes.map((id) => ({ id, enemy: null, status: 'bye' })),
    ]);
  }
  return { history, expected: new Set(expected) };
}

const SIZES = [2, 3, 4, 5, 6, 9, 16, 17, 30];

test.each(SIZES)('in a round robin of %i, all meet once, in the fewest rounds that allow it', (size) => {
  const { history, expected } = playOut('round-robin', size);
  expect([history.length, expected]).toEqual([size - 1 + (size % 2), new Set([history.length])]);
  for (const player of range(size)) {
    const enemies = history.flat().flatMap(({ id, enemy }) => (id === player ? (enemy ?? []) : []));
    expect([player, ...enemies].sort((a, b) => a - b)).toEqual(range(size));
  }
});

test.each([...SIZES, 129, 200])(
  'a knockout of %i leaves one, and gives nobody two byes needlessly',
  (size) => {
    const { history, expected } = playOut('knockout', size);
    expect([history.length, expected]).toEqual([Math.ceil(Math.log2(size)), new Set([history.length])]);
    const withStatus = (wanted) => history.flat().flatMap(({ id, status }) => (status === wanted ? id : []));
    expect(new Set(withStatus('lost')).size).toBe(size - 1);
    const rested = new Set();
    for (const round of history) {
      const bye = round.find(({ status }) => status === 'bye');
      if (bye && rested.has(bye.id)) expect(round.filter(({ id }) => !rested.has(id))).toEqual([]);
      rested.add(bye?.id);
    }
  },
);
