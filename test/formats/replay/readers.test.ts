import fc from 'fast-check';
import { makeLink, parseLink } from '@/formats/link/link';
import { makeMbf } from '@/formats/minefield';
import { makeRecord, parseRecord } from '@/formats/record/files';
import { summarise, variantKey } from '@/formats/record/summarise';
import { isReplay, MAX_REPLAY_BYTES, readReplay } from '@/formats/replay/readReplay';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { statusOf } from '@/rules/minesweeper/standing';
import { gameName } from '@/words/names';
import { randomSweep, smallFields } from '../../support/minefields';
import { checked } from '../../support/records';
import {
  avf,
  BOARD,
  evf,
  LOSS,
  PLAYER,
  rawvf,
  rawvfText,
  rmv,
  STARTED_AT,
  WIN,
  WRITERS,
} from '../../support/replays';
import { messageOf, say } from '../../support/words';

const SAVED_AT = Date.UTC(2024, 0);
const read = (bytes, name = 'renamed') => readReplay(name, bytes, SAVED_AT);
const recordIn = (bytes) => unwrap(read(bytes)).checked.record;
const movesIn = (bytes) =>
  recordIn(bytes)
    .moves.map(({ action, cell }) => `${action} ${cell}`)
    .join(', ');
const statusIn = (bytes) => statusOf(unwrap(read(bytes)).checked.game);

describe.each(WRITERS)('%s', (_, extension, write) => {
  it('is known by its content, and gives the same game as every other format', () => {
    expect(read(write(WIN)).value.warning).toBeUndefined();
    expect(recordIn(write(WIN))).toEqual({
      format: 'hindsight',
      version: 1,
      kind: 'minesweeper',
      id: recordIn(rawvf(WIN)).id,
      title: null,
      createdAt: STARTED_AT,
      practice: false,
      hinted: false,
      imported: true,
      rules: { width: 5, height: 3, mines: 2 },
      dealer: 'random',
      layout: ['A1', 'A3'],
      startedAt: null,
      wastedClicks: 1,
      moves: [
        { action: 'open', cell: 'E1', time: STARTED_AT },
        { action: 'flag', cell: 'A1', time: STARTED_AT + 300 },
        { action: 'chord', cell: 'B1', time: STARTED_AT + 900 },
      ],
    });
  });

  it('reads a loss, which nothing can follow, and an unfinished game', () => {
    expect(movesIn(write(`${LOSS}, click A2`))).toBe('open E1, open A3');
    expect([LOSS, 'click E1'].map((script) => statusIn(write(script)))).toEqual(['lost', 'playing']);
  });

  it('cycles through a question mark only if they are on', () => {
    const script = (presses) => `click E1, ${'flag A2, '.repeat(presses)}flag A1, chord B1`;
    expect(movesIn(write(script(3), { marks: true }))).toContain('flag A2, question A2, clear A2, flag A1');
    expect(movesIn(write(script(2)))).toContain('flag A2, clear A2, flag A1');
  });

  it('starts the clock at the first opening, after any flags', () => {
    const { moves } = recordIn(write('flag A1, click A1, click E1, chord B1'));
    expect(moves.map(({ time }) => time - STARTED_AT)).toEqual([-600, 0, 300]);
  });

  it('says that it is cut off, wherever that happens', () => {
    const whole = write(WIN, { header: ['Time: 0.900'] });
    // An .avf ends in words that are not read. A .rawvf shows a cut only by stopping before its time.
    const last = { avf: 'cs=', rawvf: '0.900 mv' }[extension];
    const results = range(last ? Buffer.from(whole).indexOf(last) : whole.length - 1).map((at) =>
      read(whole.slice(0, at + 1), `a.${extension}`),
    );
    expect(new Set(results.map(({ error }) => error?.code))).toEqual(new Set(['cut-off']));
  });

  it('gives a legal game or a named error for any damage', () => {
    const original = write(WIN);
    const edit = fc.tuple(fc.nat(original.length), fc.nat(2), fc.uint8Array({ maxLength: 2 }));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (changes) => {
        const bytes = [...original];
        for (const [at, removed, added] of changes) bytes.splice(at, removed, ...added);
        const { ok, value, error } = read(Uint8Array.from(bytes), `a.${extension}`);
        if (ok) expect(parseRecord(makeRecord(value.checked.record)).ok).toBe(true);
        else expect(messageOf(error)).toMatch(/^[A-Z].*\.$/);
      }),
      { numRuns: 250 },
    );
  });
});

// Before version 3, an .evf has no setting for question marks.
it.each(WRITERS.filter(([name]) => !/evf [0-2]/.test(name)))('plays any game from %s', (_, __, write) => {
  const cycle = ['clear', 'flag', 'question'];
  fc.assert(
    fc.property(smallFields(5), fc.nat(), (rules, seed) => {
      const played = randomSweep(rules, seed);
      const marks = new Map();
      const steps = played.moves.flatMap(({ action, cell }) => {
        if (!cycle.includes(action)) return `${action === 'open' ? 'click' : action} ${cell}`;
        const presses = (cycle.indexOf(action) - (marks.get(cell) ?? 0) + 3) % 3;
        marks.set(cell, cycle.indexOf(action));
        return range(presses).map(() => `flag ${cell}`);
      });
      const facts = {
        board: { ...rules, mines: played.layout },
        marks: true,
        won: statusOf(played) === 'won',
      };
      const { game } = unwrap(read(write(steps.join(', '), facts))).checked;
      expect([game.layout, game.opened, game.exploded]).toEqual([
        played.layout,
        played.opened,
        played.exploded,
      ]);
    }),
    { numRuns: 20 },
  );
});

describe('the buttons', () => {
  it.each([
    ['a left press alone', 'lc A2', '', 0],
    ['a press dragged to another cell', 'lc A1, lr A2', 'open A2', 0],
    ['a release off the board', 'lc A2, lr outside', '', 0],
    ['a release without a press', 'lr A2', '', 0],
    ['a click on a number, or on a flag', 'flag A1, click B1, click A1', 'flag A1', 2],
    ['a right click on a number', 'flag B1', '', 1],
    ['a chord without its flags', 'chord B1', '', 1],
    ['a chord begun with the right button', 'rc B1, lc B1, lr B1, rr B1', '', 1],
    ['a right click, and later a chord', 'flag B1, lc B1, cc B1, lr B1, rr B1', '', 2],
    ['a flag and a chord in one', 'rc A1, lc B1, lr B1, rr B1', 'flag A1, chord B1', 0],
    ['the second button of a chord', 'lc B1, rc B1, rr B1, lr A1', '', 1],
    ['both buttons on a mine', 'chord A1', '', 1],
    ['the middle button', 'flag A1, mc B1, mr B1', 'flag A1, chord B1', 0],
    ['a press of either button', 'flag A1, lc B1, cc B1, rr B1', 'flag A1, chord B1', 0],
    ['buttons without a direction', 'r A1, r A1, l A1, l A1, m B1, m B1', 'flag A1, chord B1', 1],
  ])('reads %s', (_, script, moves, wasted) => {
    const bytes = evf(`click E1, ${script}`, { won: false });
    expect(movesIn(bytes)).toBe(['open E1', moves].filter(Boolean).join(', '));
    expect(recordIn(bytes).wastedClicks ?? 0).toBe(wasted);
  });

  it('chords with Shift, and with the left button alone where that is switched on', () => {
    expect(statusIn(avf('click E1, flag A1, sc B1, lr B1'))).toBe('won');
    expect(statusIn(rawvf('click E1, flag A1, click B1', { header: ['SuperClick: On'] }))).toBe('won');
  });

  it('switches question marks during a game', () => {
    expect(movesIn(rawvf('click E1, flag A1, mt A1, flag A1'))).toBe('open E1, flag A1, question A1');
  });

  it('takes flags and a first release that were recorded without their presses', () => {
    expect(movesIn(rmv('lr E1, chord B1', { flags: ['A1'] }))).toBe('flag A1, open E1, chord B1');
    expect(movesIn(evf('pf A1, click E1, chord B1'))).toBe('flag A1, open E1, chord B1');
  });

  it('opens what Viennasweeper says that it opened', () => {
    const script = 'click E1, shown B1, shown B2';
    expect(movesIn(rmv(script, { flags: ['B2'] }))).toBe('flag B2, open E1, clear B2, open B2');
  });

  it('reads the setting for question marks in an .evf whichever way gives its result', () => {
    expect(statusIn(evf('click E1, flag A2, flag A2, flag A2, click A2'))).toBe('won');
    expect(statusIn(evf('click E1, flag A1, flag A1, flag A1, chord B1', { marks: true }))).toBe('won');
  });
});

describe('a file', () => {
  const text = rawvfText(WIN);

  it.each([
    ['CRLF and a byte order mark', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['a name in another encoding', Buffer.from(text.replace(PLAYER, '\xcd\xf5'), 'latin1')],
    ['capitals', Buffer.from(text.toUpperCase())],
    ['blank lines, indents and tabs', Buffer.from(text.replaceAll(' (', '\t(').replaceAll('\n', ' \r\r  '))],
    ['decimal commas', Buffer.from(text.replaceAll('.', ','))],
    [
      'no size, and no cells beside the pixels',
      Buffer.from(text.replace(/^(Width|Height|Mines).*|\d \d (?=\()/gm, '')),
    ],
    ['remarks', Buffer.from(text.replace('Events:', 'Events:\n-0.010 start\nnumber1 2 1') + '0.900 won')],
    ['larger cells', rawvf(WIN, { pixels: 64, header: ['SquareSize: 64'] })],
  ])('of .rawvf reads the same with %s', (_, bytes) => {
    expect(recordIn(bytes)).toEqual(recordIn(rawvf(WIN)));
  });

  it('of .evf reads the same if it was converted', () => {
    for (const version of [3, 4])
      expect(recordIn(evf(WIN, { version, converted: true }))).toEqual(recordIn(evf(WIN)));
  });

  it('of .avf may name a level, and start far to the right', () => {
    const mines = range(99).map((mine) => `${'ABCDEFG'[mine >> 4]}${(mine % 16) + 1}`);
    const bytes = avf('click R1', { level: 5, board: { mines } });
    expect([recordIn(bytes).rules, movesIn(bytes)]).toEqual([
      { width: 30, height: 16, mines: 99 },
      'open R1',
    ]);
  });

  it('without a date ends at the one given, and is still the same game', () => {
    const { moves, id } = recordIn(Buffer.from(text.replace(/Timestamp.*/, '')));
    expect([moves.at(-1).time, id]).toEqual([SAVED_AT, recordIn(rawvf(WIN)).id]);
    expect(recordIn(rawvf(LOSS)).id).not.toBe(id);
  });

  it.each([
    [1, { practice: true, title: null }],
    [5, { practice: false, dealer: 'no-guess' }],
    [10, { practice: true, title: null, importedMode: 'weak-guessable' }],
  ])('in mode %d is marked for it', (mode, marks) => {
    expect(recordIn(evf(WIN, { mode }))).toMatchObject(marks);
  });

  it('may lose at the first click', () => {
    expect(statusIn(rawvf('click A1', { header: ['Mode: UPK'] }))).toBe('lost');
  });

  it('that claims another result gives a warning', () => {
    expect(messageOf(read(rmv(LOSS)).value.warning)).toMatch(
      /says that the game was won, .* leave it lost\.$/,
    );
    expect(read(rmv(LOSS, { ending: 15 })).value.warning).toBeUndefined();
  });

  const edited = (from, to) => Buffer.from(text.replace(from, to));
  const manyEvents = (event, count) => Buffer.from(rawvfText('click E1') + event.repeat(count));

  it.each([
    ['a.MVF', () => Uint8Array.of(8, 8, 1), 'Minesweeper Clone (.mvf)'],
    ['renamed', () => Uint8Array.of(0x11, 0x4d, 0, 0, 5), 'Minesweeper Clone (.mvf)'],
    ['a.evf', () => evf(WIN, { version: 5 }), 'version 5 of the .evf format'],
    ['renamed', () => rmv(WIN, { version: 3 }), 'version 3 of the .rmv format'],
    ['renamed', () => edited('Rev6', 'Rev9'), 'version 9 of the .rawvf format'],
    ['renamed', () => evf(WIN, { mode: 12 }), 'the mode "flag recursive", which has other rules'],
    ['renamed', () => evf(WIN, { mode: 99 }), 'an unknown mode, number 99'],
    ['renamed', () => rmv(WIN, { mode: 2 }), 'the mode "cheat"'],
    ['renamed', () => avf(WIN, { start: [0, 10, 1, 0, 0] }), '"lucky"'],
    ['renamed', () => edited('Board:', 'Mode: Lucky\nBoard:'), '"lucky"'],
    ['renamed', () => edited('Board:', 'SuperFlag: on\nBoard:'), '"SuperFlag"'],
    ['renamed', () => Buffer.from(`${text}Board:\n`), 'several boards'],
    ['renamed', () => edited('Mines: 2', 'Mines: 3'), 'gives "3" for the mines, and its board has 2'],
    ['renamed', () => edited('Marks: Off', 'Marks: maybe'), 'Marks is "maybe"'],
    ['renamed', () => edited('00000', '0000'), 'line 10 is not as long as the first row'],
    ['renamed', () => edited(' lr ', ' zz '), 'line 15, "0.000 zz 5 1 (67 15)", is not an event'],
    ['renamed', () => rawvf('click E1', { header: ['Time: 3.5'] }), 'cut off'],
    ['renamed', () => rawvf('flag A1'), 'no cell is opened'],
    [
      'renamed',
      () => evf(WIN, { board: { ...BOARD, width: 101 } }),
      'width must be a whole number from 1 to 100',
    ],
    ['renamed', () => rmv(WIN, { board: { ...BOARD, mines: ['Z1'] } }), 'a mine lies off the board'],
    ['renamed', () => manyEvents('1 rc (0 0)\n', 50_001), 'over 50,000 moves'],
    ['a.rmv', () => new Uint8Array(MAX_REPLAY_BYTES + 1), 'too large for a replay: over 16 MB'],
    ['a.avf', () => new Uint8Array(0), 'empty'],
  ])('is refused with its cause: %#', (name, make, cause) => {
    expect(messageOf(read(make(), name).error)).toContain(cause);
  });

  it('of another kind is not taken for a replay', () => {
    const tall = randomSweep({ width: 17, height: 77, mines: 900 }, 1);
    const others = [makeMbf(tall.rules, tall.layout), makeMbf({ width: 3, height: 2, mines: 1 }, ['C1'])];
    others.push(Buffer.from('3x1x1\nM1H'), Buffer.from(makeRecord(recordIn(avf(WIN)))));
    expect(others.filter((bytes) => isReplay('renamed', bytes))).toEqual([]);
  });
});

it('keeps its mark and its wasted clicks in a file and a link, and ranks apart', () => {
  const record = recordIn(avf(WIN));
  expect(unwrap(parseRecord(makeRecord(record))).record).toEqual(record);
  expect({ ...unwrap(parseLink(unwrap(makeLink(record)))).checked.record, id: record.id }).toEqual(record);
  const [imported, own] = [record, { ...record, imported: undefined }].map((each) =>
    summarise(checked(each)),
  );
  expect(gameName(say, imported)).toBe('Minesweeper, 5×3 with 2 mines, imported');
  expect(variantKey(imported.rules)).not.toBe(variantKey(own.rules));
});

it('keeps another program’s mode in its name, through a file and a link', () => {
  const record = recordIn(evf(WIN, { mode: 10 }));
  const copies = [
    unwrap(parseRecord(makeRecord(record))),
    unwrap(parseLink(unwrap(makeLink(record)))).checked,
  ];
  for (const copy of copies)
    expect(gameName(say, summarise(copy))).toBe('Minesweeper, 5×3 with 2 mines, imported (weak guessable)');
});
