// Writes replays as each program does, from a script such as 'click E1, flag A1, lc B2, lr B2'.
import { pointNamed } from '@/lib/coordinates';

export const PLAYER = 'Ada Lovelace';
export const STARTED_AT = new Date(2020, 4, 17, 9, 30, 15).getTime();

/**
 * E1 opens columns C to E, and a mine at A1 and A3 leaves A2 to find.
 *
 *     * 1 0 0 0
 *     2 2 0 0 0
 *     * 1 0 0 0
 */
export const BOARD = { width: 5, height: 3, mines: ['A1', 'A3'] };

const GESTURES = { click: ['lc', 'lr'], flag: ['rc', 'rr'], chord: ['lc', 'rc', 'rr', 'lr'] };
const CODES = ['end', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];

/** Each step comes 300 ms after the last, with a movement before it. */
function eventsOf(script, pixels) {
  return script.split(', ').flatMap((step, index) => {
    const [verb, cell] = step.split(' ');
    const [column, row] = cell === 'outside' ? [BOARD.width, BOARD.height] : pointNamed(cell);
    const place = { time: 300 * index, column, row, x: column * pixels + 3, y: (row + 1) * pixels - 1 };
    return ['mv', ...(GESTURES[verb] ?? [verb])].map((name) => ({ name, ...place }));
  });
}

const number = (length, value) =>
  Array.from({ length }, (_, index) => Math.floor(value / 256 ** (length - 1 - index)) & 0xff);
const letters = (text) => [...Buffer.from(text, 'latin1')];
const ended = (text) => [...letters(text), 0];
const counted = (text) => [text.length, ...letters(text)];
const file = (...parts) => Uint8Array.from(parts.flat(Infinity));

const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

export function avf(script, { board = BOARD, marks = false, level = 6, start = [52, 9, 9, 9, 9] } = {}) {
  const { width, height, mines } = board;
  const events = eventsOf(script, 16).map(({ name, time, x, y }) => {
    const [[xHigh, xLow], [yHigh, yLow]] = [number(2, x), number(2, y)];
    const [high, low] = number(2, Math.floor(time / 1000) + 1);
    return [AVF_CODES[name], xHigh, low, xLow, (time % 1000) / 10, yHigh, high, yLow];
  });
  return file(
    start,
    level,
    level === 6 ? [width - 1, height - 1, number(2, mines.length)] : [],
    mines.map(pointNamed).map(([column, row]) => [row + 1, column + 1]),
    [7, 91, 211, 5, marks ? 17 : 127],
    counted(`[${level - 3}|17.5.2020.09:30:15:1234|17.09:30:20:001|B4T6.42]`),
    [12, 9, 3],
    events,
    [1, 0, 0, 0, 0, 0, 0, 0],
    letters(`cs=0123456789abcdef\rSkin: 3.1\r${PLAYER}\rMinesweeper Arbiter 0.52.3.`),
  );
}

/** `shown B2` in the script is the program saying that it opened a cell. */
export function rmv(
  script,
  { version = 1, board = BOARD, marks = false, mode = 0, flags = [], ending = 16 } = {},
) {
  const pixels = version === 1 ? 16 : 24;
  const events = eventsOf(script, pixels).map(({ name, time, x, y, column, row }) => {
    if (name === 'shown') return [9, column, row, 19, column, row];
    const place = version === 1 ? [x + 12, y + 56] : [x, y];
    const event = [CODES.indexOf(name), number(3, time), 0, place.map((each) => number(2, each))];
    return name === 'mv' ? [event, version === 1 ? [0, number(4, 1)] : [28, 0, 0x1f]] : event;
  });
  const texts = [...(version === 1 ? [letters(`\nNAME:${PLAYER}#\n`)] : []), letters('Vienna Minesweeper')];
  const sections = [
    ...texts,
    [number(2, 2), counted(PLAYER), counted('ada')],
    [
      number(4, STARTED_AT / 1000),
      board.width,
      board.height,
      number(2, board.mines.length),
      board.mines.map(pointNamed),
    ],
    flags.length > 0 ? [number(2, flags.length), flags.map(pointNamed)] : [],
    [Number(marks), 0, mode, 3, version === 1 ? [] : [4, 0, pixels]],
    ...(version === 1 ? [] : [[number(2, 1), counted('skin'), counted('blue')]]),
  ].map((section) => section.flat(Infinity));
  const video = [events, ending, number(3, 0)].flat(Infinity);
  const body = [
    sections.map(({ length }) => number(2, length)),
    number(4, video.length),
    number(2, 4),
    sections,
    video,
    1,
    2,
    3,
    4,
  ].flat(Infinity);
  const head = [letters('*rmv'), number(2, version), version === 1 ? [] : [1, 5]].flat();
  return file(head, number(4, head.length + 4 + body.length), body);
}

export function evf(
  script,
  { version = 4, board = BOARD, marks = false, mode = 0, won = true, fair = won, converted = false } = {},
) {
  const { width, height, mines } = board;
  const map = new Array(Math.ceil((width * height) / 8)).fill(0);
  for (const [column, row] of mines.map(pointNamed)) {
    map[(row * width + column) >> 3] |= 0x80 >> ((row * width + column) % 8);
  }
  const head = [
    version,
    (won ? 0x80 : 0) | (fair ? 0x20 : 0) | (converted ? 0x08 : 0),
    version < 3 ? [] : marks ? 0x80 : 0,
    [height, width, number(2, mines.length), 20, number(2, mode), number(2, 4)],
  ];
  const events = eventsOf(script, 20);
  if (version < 4) {
    const texts = ['Meta', PLAYER, '', '', `${STARTED_AT}000`, '0', 'GB', ...(version < 2 ? [] : ['device'])];
    return file(
      [head, number(3, 0), texts.map(ended), map],
      events.map(({ name, time, x, y }) => [
        CODES.indexOf(name),
        number(3, time),
        number(2, x),
        number(2, y),
      ]),
      converted ? 255 : new Array(33).fill(0),
    );
  }
  const changes = events.map(({ name, time, x, y }, index) => {
    const last = events[index - 1] ?? { time: 0, x: 0, y: 0 };
    // A long wait is shared among a pause and one event of each kind that is not the mouse's.
    const wait = [
      255,
      number(2, 296),
      82,
      1,
      101,
      1,
      0,
      0,
      200,
      1,
      number(10, 0),
      201,
      1,
      39,
      16,
      ended('hi'),
    ];
    return [
      time > last.time ? wait : [],
      CODES.indexOf(name),
      0,
      number(2, x - last.x),
      number(2, y - last.y),
    ];
  });
  return file(
    [head, number(4, 0), letters('GB'), number(8, 1000 * STARTED_AT), number(8, 0)],
    ['Meta', ...(converted ? ['Converter', 'gbk'] : []), PLAYER, '', ''].map(ended),
    [number(2, 3), 0, 1, 0, map, number(2, 1), ended('pace')],
    [changes, 0, number(2, 2), 7, 7],
  );
}

export function rawvfText(script, { board = BOARD, marks = false, header = [], pixels = 16 } = {}) {
  const rows = Array.from({ length: board.height }, () => new Array(board.width).fill('0'));
  for (const [column, row] of board.mines.map(pointNamed)) rows[row][column] = '*';
  return [
    'RawVF_Version: Rev6',
    `Player: ${PLAYER}`,
    'Timestamp: 2020-05-17 09:30:15',
    `Width: ${board.width}`,
    `Height: ${board.height}`,
    `Mines: ${board.mines.length}`,
    `Marks: ${marks ? 'On' : 'Off'}`,
    ...header,
    'Board:',
    ...rows.map((row) => row.join('')),
    'Events:',
    ...eventsOf(script, pixels).map(
      ({ name, time, column, row, x, y }) =>
        `${(time / 1000).toFixed(3)} ${name} ${column + 1} ${row + 1} (${x} ${y})`,
    ),
    '',
  ].join('\n');
}

export const rawvf = (script, options?) => file([...Buffer.from(rawvfText(script, options))]);

/** Every format and version: its name, its extension and its writer. */
export const WRITERS = [
  ['avf', 'avf', avf],
  ...[1, 2].map((version) => [`rmv ${version}`, 'rmv', (script, more?) => rmv(script, { version, ...more })]),
  ...[0, 1, 2, 3, 4].map((version) => [
    `evf ${version}`,
    'evf',
    (script, more?) => evf(script, { version, ...more }),
  ]),
  ['rawvf', 'rawvf', rawvf],
];

export const WIN = 'click E1, flag A1, click E3, chord B1';
export const LOSS = 'click E1, click A3';
