import { isAssisted, summarise } from '@/formats/record/summarise';
import { readReplay } from '@/formats/replay/readReplay';
import { unwrap } from '@/lib/result';
import { evf, LOSS, rawvfText, rmv, STARTED_AT, WIN } from '../../support/replays';
import { messageOf } from '../../support/words';

const read = (file) => readReplay('renamed', Buffer.from(file), Date.UTC(2024, 0));
const recordIn = (file) => unwrap(read(file)).checked.record;
const movesIn = (file) =>
  recordIn(file)
    .moves.map(({ action, cell }) => `${action} ${cell}`)
    .join(', ');
const withHeader = (script, ...header) => rawvfText(script, { header });

describe('a .rawvf', () => {
  const text = rawvfText(WIN);

  it.each([
    ['no "Events:", as from FreeSweeper', text.replace('Events:', '0.000 start')],
    ['no "Board:"', text.replace('Board:\n', '')],
    ['neither heading', text.replace(/(Board|Events):\n/g, '')],
    ['"Description:"', `Description:\n${text.replace('Rev6', 'Rev7')}`],
    ['a time on its own line', text.replace('Events:', 'Events:\n-0.001\nclosed 1 1')],
    ['scrolling, and the state of the buttons', text.replaceAll(')\n', ') (lr)\n') + '0.900 sx 0 16'],
    ['a date in milliseconds', text.replace(/Timestamp.*/, `Timestamp: ${STARTED_AT}`)],
    ['opened cells that count from 0', text.replace('0.300 mv', 'number1 1 0\nnumber2 1 1\n0.300 mv')],
  ])('reads the same with %s', (_, changed) => {
    expect(recordIn(changed)).toEqual(recordIn(text));
  });

  it.each(['boom', 'blast', 'lost'])('takes "%s" for a loss, with or without a time', (word) => {
    for (const event of [word, `0.900 ${word}`]) {
      expect(unwrap(read(rawvfText(LOSS) + event)).warning).toBeUndefined();
      expect(messageOf(unwrap(read(text + event)).warning)).toContain('says that the game was lost');
    }
  });

  it.each(['defeat', 'nonstandard'])('is unfinished, and not cut off, after "%s"', (word) => {
    expect(movesIn(`${withHeader('click E1', 'Time: 9')}0.500 ${word}`)).toBe('open E1');
  });

  it('may be a no-guess game', () => {
    expect(recordIn(withHeader(WIN, 'Mode: NG')).dealer).toBe('no-guess');
  });

  it('opens an area through a flag if its program does, or if only that gives its result', () => {
    const script = 'flag C1, click E1';
    expect(movesIn(rawvfText(script))).toBe('flag C1, open E1');
    expect(movesIn(withHeader(script, 'Program: LlamaSweeper'))).toBe('flag C1, open E1, clear C1, open C1');
    expect(movesIn(withHeader(`${script}, click A2`, 'Status: won'))).toContain('open C1');
  });

  it('opens what its program says that it opened', () => {
    expect(movesIn(`${rawvfText('click E1')}number2 1 2`)).toBe('open E1, open A2');
  });

  it.each([
    [withHeader(WIN, 'Lives: 3'), 'several lives'],
    [withHeader(WIN, 'Autoflag: on'), '"Autoflag"'],
    [withHeader(WIN, 'Lawnmower: on'), '"Lawnmower"'],
    [`${text}reset 1 1`, 'lays mines again'],
    [`${text}Description:\nWidth: 5`, 'several boards'],
    [text.replace('Events:', 'Events:\n00000'), '"00000", is not an event'],
  ])('is refused with its cause: %#', (file, cause) => {
    expect(messageOf(read(file).error)).toContain(cause);
  });
});

it('finds that the left button chords, where the file does not say so', () => {
  const script = 'click E1, flag A1, click B1';
  const files = [`${rawvfText(script)}won`, `${rawvfText(script)}number2 1 2`, rmv(`${script}, shown A2`)];
  for (const file of files) expect(movesIn(file)).toBe('open E1, flag A1, chord B1');
  expect(movesIn(rawvfText(script))).toBe('open E1, flag A1');
});

describe('a best time', () => {
  const counts = (file) => !isAssisted(summarise(unwrap(read(file)).checked));

  it.each([0, 1, 2, 3, 4])('needs the fair mark in version %d of .evf', (version) => {
    const unfair = evf(WIN, { version, fair: false });
    expect([counts(evf(WIN, { version })), counts(unfair)]).toEqual([true, false]);
    expect(messageOf(unwrap(read(unfair)).warning)).toContain('sets no best time');
  });

  it('is not set by an .evf that denies its win, though a real loss counts', () => {
    expect([WIN, LOSS].map((script) => counts(evf(script, { won: false })))).toEqual([false, true]);
  });

  it('is not set on a board that was known or picked', () => {
    const files = [rmv(WIN, { mode: 1 }), withHeader(WIN, 'Mode: UPK'), withHeader(WIN, 'Mode: Eff Boards')];
    expect(files.map(counts)).toEqual([false, false, false]);
  });
});
