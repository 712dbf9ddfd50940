import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { unwrap } from '@/lib/result';
import { messageOf } from '../../support/words';

/** "12x8 Carrier=5 Tug=2" */
function gist(input) {
  const { width, height, ships } = unwrap(parseRuleFile(input)).rules;
  return [`${width}x${height}`, ...ships.map(({ name, size }) => `${name}=${size}`)].join(' ');
}

const warningsOf = (text) => unwrap(parseRuleFile(text)).warnings.map(messageOf);

const USUAL = 'Board: 12x8\nBoat: Frigate, 4\nBoat: Patrol Boat, 2\n';
const USUAL_GIST = '12x8 Frigate=4 Patrol Boat=2';

describe('an .ini rule file', () => {
  it.each([
    USUAL,
    USUAL.replaceAll('\n', '\r\n'),
    USUAL.replaceAll('\n', '\r'),
    USUAL.replaceAll(' ', '\u00a0'),
    'BOARD = 12 X 8\n\n\tship=Frigate,4\n  SHIP = Patrol Boat , 2  ',
    'Board 12 by 8\nBoat Frigate 4\nBoat Patrol Boat 2',
    'Board\t12\t8\nBoat\tFrigate\t4\nBoat\tPatrol Boat\t2',
    'Board,12,8\nBoat,Frigate,4\nBoat,Patrol Boat,2,',
    'Board;12;8\nBoat;Frigate;4\nBoat;Patrol Boat;2',
    'Board: 12×8\nBoat: Frigate; 4\nBoat: Patrol Boat; 2',
    'Board=12x8;\nFrigate=4;\nPatrol Boat=2;',
    'Board=12x8; Frigate=4; Patrol Boat=2',
    'Grid size: (12, 8)\nVessel: Frigate (4)\nVessel: Patrol Boat - 2',
    'Board: 12*8\nBoat: 4, Frigate\nBoat: 2, Patrol Boat',
    'Board: "12x8"\nBoat: "Frigate", "4"\nBoat: \'Patrol Boat\', 2',
    'Board: 12x8\nBoat1: Frigate: 4 cells\nBoat 2 = Patrol Boat | 2.0',
    'Board: 12x8 # wide\n; Boat: Old, 9\nBoat: Frigate, 4 ; was: 5\n// note\nBoat: Patrol Boat, 2 // small',
    '/* Boat: Old, 9\nBoat: Older, 8 */\n-----\nBoard: 12x8 /* wide */\nBoat: Frigate, 4;5\nBoat: Patrol Boat, 2; tiny',
    '[Ships]\nFrigate = 4\nPatrol Boat = 2\n[Board]\nrows = 8\ncolumns = 12',
    'board_width=12\nBOARD_HEIGHT=8\nship.Frigate=4\nBoatPatrol Boat=2',
    '[game]\nxSize=12\nySize=8\nFrigateSize=4\nPatrol Boat_length=2',
    '[Grid]\nsize=12x8\n[Frigate]\nsize=4\ncount=1\n[Patrol Boat]\nlength=2',
    'Board: 12x8\n[Ship]\nname=Frigate\nsize=4\n[Ship]\nsize=2\nname=Patrol Boat',
    'Board: 12x8\nBoat1Name=Frigate\nBoat2Name=Patrol Boat\nBoat1Size=4\nBoat2Size=2',
    'board:\n  width: 12\n  height: 8\nships:\n  - name: Frigate\n    size: 4\n  - name: Patrol Boat\n    size: 2',
    'Board: 12x8\nboat1=Frigate\nboat1_size=4\nboat2=Patrol Boat\nboat2_size=2',
    'BoardWidth=12\nBoardLength=8\nFrigate=4\nPatrol Boat=2',
    `\`\`\`ini\n${USUAL}\`\`\``,
    'Board: 12x8\nShips: Frigate 4, Patrol Boat 2',
    '12x8\nFrigate, 4\nPatrol Boat 2',
    'Board\n12 x 8\nBoats\nFrigate 4\nPatrol Boat 2',
    'Spielfeld: 12x8\nSchiff: Frigate, 4\nSchiff: Patrol Boat, 2',
    'Board：１２x８\nBoat：Frigate，４\nBoat：Patrol Boat，２',
  ])('reads %j', (text) => {
    expect(gist(text)).toBe(USUAL_GIST);
    expect(warningsOf(text)).toEqual([]);
  });

  it.each([
    ['Board: 7\nShips = [3, 2, 2]', '7x7 ship 1=3 ship 2=2 ship 3=2'],
    ['Board: 9x9\nBoat: Sub, 3\nBoat: Sub, 2\nBoat: Sub 1, 1', '9x9 Sub 2=3 Sub 3=2 Sub 1=1'],
    [
      'Board: 9x9\nBoat: Sub #1, 3\nBoat: Type 45, 4\nBoat: U-2, 2\nBoat: 007, 1',
      '9x9 Sub #1=3 Type 45=4 U-2=2 007=1',
    ],
    ['Board: 9x9\nMine Sweeper=2\nMines=4\nBoatswain=1', '9x9 Mine Sweeper=2 Boatswain=1'],
    ['Board: 9x9\nBoat: Cutter, 2 x2', '9x9 Cutter 1=2 Cutter 2=2'],
    ['Board: 9x9\nCutter=2\nCutterCount=2', '9x9 Cutter 1=2 Cutter 2=2'],
    ['Board: 9x9\nBoat: Good, Bad, Ugly, 3', '9x9 Good, Bad, Ugly=3'],
    ['[Window]\nwidth=800\nheight=600\n[Board]\nsize=6\n[Fleet]\nx=2', '6x6 x=2'],
  ])('reads %j as %s', (text, expected) => {
    expect(gist(text)).toBe(expected);
  });

  it.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('reads %s', (_, encode) => {
    expect(gist(encode('Board: 6×5\r\nBoat: Frégate, 4\r\n'))).toBe('6x5 Frégate=4');
  });

  it.each([
    'Mines: 5',
    'OldBoat: Carrier, 5',
    'Ships: 2',
    'NumberOfBoats = 2',
    'ShowShips=1',
    'MaxShipSize=5',
    'Resolution: 800x600',
    'Lifebelts: 3',
    'My favourite rules',
  ])('skips and names %j', (line) => {
    expect(gist(USUAL + line)).toBe(USUAL_GIST);
    expect(warningsOf(USUAL + line)).toEqual([expect.stringContaining(`Line 4: skipped "${line}"`)]);
  });

  it.each([
    ['Board=5x5\n[Ships]\ncount=1\nTug=2', 'skipped "count=1"'],
    ['Boat: Tug, 2', 'no whole board size, so it is 10x10'],
    ['Board: 5x5\nBoard: 6x6\nBoat: Tug, 2', 'replaces the size on line 1'],
    ['Board=5x5\nPlatypus=2', 'took "Platypus=2" for a ship'],
    ['Board: 5x5\nBoat: Tug, 2, T', 'skipped "T" after the size'],
    ['Board: 5x5\nBoat: Tug, 2, 3', 'took 3 for how many'],
  ])('says what it assumed in %j', (text, warning) => {
    expect(warningsOf(text)).toEqual([expect.stringContaining(warning)]);
  });

  it.each(['0', '-3', '2.5', '2,5', 'three', '3a', '1e1', '3-4'])('refuses a ship of size %s', (size) => {
    for (const line of [`Boat: Cutter, ${size}`, ...(size === '2,5' ? [] : [`Cutter = ${size}`])]) {
      expect(messageOf(parseRuleFile(USUAL + line).error)).toBe(
        `Line 4: The size of Cutter is not a positive whole number: "${size}".`,
      );
    }
  });

  it.each([
    [' \n', 'The file is empty'],
    ['Board: 9x9', 'There are no ships'],
    ['Board=\nCarrier=', 'Line 1 has no value'],
    ['Board: 9x9\nBoat: Carrier', 'Line 2: Carrier has no size'],
    ['Board: 0x9\nBoat: Tug, 2', "Line 1: The board's size"],
    ['Board: 9x\nBoat: Tug, 2', "Line 1: The board's size"],
    ['\nBoard: 101x9\nBoat: Tug, 2', 'Line 2: The board is larger than 100x100'],
    ['Board: 4x3\nBoat: Liner, 5', 'Line 2: Liner is longer than the board'],
    ['Board: 2x2\nShips: 2, 2, 1', 'cannot be placed'],
    ['Board: 9x9\nBoat: Tug, 1 x999999999', 'Line 2: There are 999,999,999 ships, and the most is 100'],
    ['Board: 30x30\nBoat: Tug, 1 x60\nBoat: Raft, 1 x41\nBoat: Cog, 2', 'Line 3: There are 102 ships'],
    [`${USUAL}Touching: sometimes`, 'Line 4: touching is yes or no'],
    [
      `${USUAL}Salvo: yes\nShoot again: yes\nTouching: no`,
      'Line 5: Choose salvo or another shot after a hit',
    ],
    ['PNG\0\0\0', 'not text'],
  ])('refuses %j', (text, cause) => {
    expect(messageOf(parseRuleFile(text).error)).toContain(cause);
  });

  it('refuses a file over 1 MB', () => {
    expect(parseRuleFile(USUAL + '\n'.repeat(2 ** 20)).error.code).toBe('too-large');
  });
});
