import fc from 'fast-check';
import { readPreferences } from '@/formats/preferences';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';

const USUAL = {
  theme: 'system',
  language: null,
  ownColumns: true,
  sound: false,
  aimFirst: false,
  pace: 'brisk',
  speed: 'normal',
  mode: 'solo',
  level: 'captain',
  rules: CLASSIC,
  ownRules: null,
  timeLimit: null,
  shootAgainPaused: false,
  reactionsMuted: false,
  showsNumbers: false,
  showsSum: false,
  teamNames: ['Blue Team', 'Red Team'],
  minesweeper: {
    noGuess: false,
    questionMarks: false,
    flagMode: false,
    classicLook: false,
    chording: 'any',
    cellSize: 'medium',
    custom: { width: 30, height: 20, mines: 130 },
  },
};

const CHOSEN = {
  theme: 'dark',
  language: 'ru',
  ownColumns: false,
  sound: true,
  aimFirst: true,
  pace: 'instant',
  speed: 'fast',
  mode: 'versus',
  level: 'admiral',
  rules: RUSSIAN,
  ownRules: RUSSIAN,
  timeLimit: 120,
  shootAgainPaused: true,
  reactionsMuted: true,
  showsNumbers: true,
  showsSum: true,
  teamNames: ['Ann', 'Bo'],
  minesweeper: {
    ...USUAL.minesweeper,
    noGuess: true,
    chording: 'both',
    cellSize: 19,
    custom: { width: 8, height: 7, mines: 6 },
  },
};

it.each([[undefined], [null], [7], ['dark'], [[]], [{}]])('reads %j as the usual preferences', (stored) => {
  expect(readPreferences(stored)).toMatchObject(USUAL);
});

it.each(Object.keys(USUAL))('lets a bad %s fall back alone', (key) => {
  expect(readPreferences({ ...CHOSEN, [key]: key === 'language' ? 7 : 'nonsense' })).toEqual({
    ...CHOSEN,
    [key]: USUAL[key],
  });
});

it('lets a value inside a group fall back alone', () => {
  const read = readPreferences({
    rules: { ...RUSSIAN, announce: 7 },
    teamNames: [7, ' Bo '],
    minesweeper: { noGuess: true, cellSize: 7, custom: { width: 8, height: '7' } },
  });
  expect(read.rules).toEqual(RUSSIAN);
  expect(read.teamNames).toEqual(['Blue Team', 'Bo']);
  expect(read.minesweeper).toEqual({
    ...USUAL.minesweeper,
    noGuess: true,
    custom: { width: 8, height: 20, mines: 130 },
  });
});

it('drops rules that cannot be played', () => {
  expect(readPreferences({ rules: { ...RUSSIAN, width: 101 } }).rules).toEqual(CLASSIC);
});

it('reads its own result unchanged, whatever was stored', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...Object.keys(USUAL)), fc.jsonValue()), (stored) => {
      const read = readPreferences(stored);
      expect(readPreferences(read)).toEqual(read);
    }),
  );
});
