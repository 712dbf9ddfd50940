// Time and memory of `hindsight odds` on the hardest positions, each in a cold process. Build first.
import { makePosition } from '@/formats/position';
import { range } from '@/lib/lists';
import { RUSSIAN } from '@/rules/battleship/presets';
import { hindsight } from '../support/command';
import { shipsOf } from '../support/games';
import { positionAfter, positionIn, squareBoard } from '../support/positions';

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const hundred = (sizeOf) => ({ ships: shipsOf(...range(100).map(sizeOf)) });
const afterRandomShots = (rules, counts) => counts.map((count) => positionIn('random', rules, count, count));
const scatteredHits = (touching) =>
  ['E4', 'E4 G6', 'E4 G6 H8', 'E4 G6 H8 F10', 'E4 G6 H8 F10 C2'].map((cells) =>
    positionAfter(
      squareBoard(12, { ships: shipsOf(8, 7, 6, 5, 4), touching }),
      'A2h A4h D6h F8h F10h',
      cells,
    ),
  );

function measure(position) {
  const { stderr, status } = hindsight(
    ['odds', { 'position.json': makePosition(position) }, '--json'],
    ['--import', REPORT_USAGE],
  );
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { ms: Math.round((userCPUTime + systemCPUTime) / 1000), megabytes: Math.round(maxRSS / 1024) };
}

console.log('CPU time and peak memory, start-up included (targets: about 1,000 ms, under 200 MB)');
for (const [name, positions] of [
  ['Start-up alone', afterRandomShots(squareBoard(1, { ships: shipsOf(1) }), [0])],
  ['Five long ships on 12×12, scattered hits', [...scatteredHits(true), ...scatteredHits(false)]],
  ['Russian', afterRandomShots(RUSSIAN, [0, 20, 40])],
  ['Standard fleet on 80×80', afterRandomShots(squareBoard(80), [0, 1000, 5000])],
  [
    '100 ships of 1 to 5 on 25×25',
    afterRandomShots(
      squareBoard(
        25,
        hundred((ship) => 1 + (ship % 5)),
      ),
      [0, 100, 400],
    ),
  ],
  [
    '100 ships of 1 to 5 on 100×100',
    afterRandomShots(
      squareBoard(
        100,
        hundred((ship) => 1 + (ship % 5)),
      ),
      [0, 1000, 9000],
    ),
  ],
  [
    '100 ships of 1 to 100 on 100×100',
    afterRandomShots(
      squareBoard(
        100,
        hundred((ship) => 1 + ship),
      ),
      [0, 20, 100, 1000, 9000],
    ),
  ],
]) {
  const runs = positions.map(measure);
  console.log(
    `  ${name}: ${runs.map(({ ms }) => ms).join(', ')} ms; ${runs.map(({ megabytes }) => megabytes).join(', ')} MB`,
  );
}
