import { makeLibrary } from '@/formats/record/files';
import { CLASSIC } from '@/rules/battleship/presets';
import { hindsight } from '../support/command';
import { duel, fire, layoutOf, shipsOf } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { idOf, recordOf } from '../support/records';

const GAME = mineRecordOf(play(fieldWith(3, 3, 'A1'), 'open C3'));
const review = (file) => hindsight(['review', { 'library.json': file }, '--json']);

test('an export of over 256 MB is reviewed', () => {
  const [opening, line] = makeLibrary([GAME]).split('\n');
  const lines = Array(26).fill(Buffer.from(`\n${line},`.padEnd(10_000_000)));
  const { status, stdout } = review(
    Buffer.concat([Buffer.from(opening), ...lines, Buffer.from(`\n${line}\n]}\n`)]),
  );
  expect([status, stdout.trim().split('\n').length]).toEqual([0, 27]);
});

test('an export that an editor saved again as UTF-16 is reviewed', () => {
  const { status, stdout } = review(Buffer.from(`\uFEFF${makeLibrary([GAME, GAME])}`, 'utf16le'));
  expect([status, stdout.trim().split('\n').length]).toEqual([0, 2]);
});

test('a damaged game is named, and does not keep the rest from their review', () => {
  const { status, stdout, stderr } = review(makeLibrary([GAME, { ...GAME, moves: 7 }, GAME]));
  expect([status, stdout.trim().split('\n').length]).toEqual([1, 2]);
  expect(stderr).toContain('Game 2: This game is damaged');
});

test('each game is reviewed knowing the fleets of earlier ones, whatever their order in the file', () => {
  const rules = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(2) };
  const records = [2, 0, 1].map((day) => {
    const game = duel(rules, [layoutOf('A1h'), layoutOf('D5h')]);
    for (const cell of ['D5', 'C3', 'E5']) fire(game, cell);
    return recordOf(game, { id: idOf(day + 1), createdAt: day * 86_400_000 });
  });
  const lines = review(makeLibrary(records)).stdout.trim().split('\n');
  const firsts = lines.map((line) => JSON.parse(line).sides[0]);
  expect(firsts.map(({ against, fleetsSeen }) => `${against} ${fleetsSeen}`)).toEqual([
    'person 2',
    'person 0',
    'person 1',
  ]);
  expect(firsts[0].shots[0].read).toEqual({ habit: 'again', source: 'past' });
  expect(firsts[0].par).toBeLessThan(firsts[1].par);
});
