import { makeLibrary } from '@/formats/record/files';
import { hindsight } from '../support/command';
import { fieldWith, mineRecordOf, play } from '../support/minefields';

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

test('a damaged game is named, and does not keep the rest from their review', () => {
  const { status, stdout, stderr } = review(makeLibrary([GAME, { ...GAME, moves: 7 }, GAME]));
  expect([status, stdout.trim().split('\n').length]).toEqual([1, 2]);
  expect(stderr).toContain('Game 2: This game is damaged');
});
