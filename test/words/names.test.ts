import { resultOf } from '@/features/library/describeGame';
import { battleshipVariant } from '@/formats/record/summarise';
import { computerPlayer } from '@/rules/battleship/players';
import { CLASSIC, RUSSIAN, withSalvo } from '@/rules/battleship/presets';
import { languageOf } from '@/words/languages';
import { gameName, variantName } from '@/words/names';
import { readTranslations } from '../support/translations';
import { say } from '../support/words';

const CLASSIC_GAME = { kind: 'battleship', title: null, rules: battleshipVariant(CLASSIC), score: 40 };

it.each([
  ['Classic with extra shots', { ...CLASSIC, shootAgain: true }],
  ['Russian salvo', withSalvo(RUSSIAN, true)],
  ['Russian with no extra shots', { ...RUSSIAN, shootAgain: false }],
  ['Custom 10×10', { ...CLASSIC, shootAgain: true, touching: false }],
])('names the rules %s', (name, rules) => {
  expect(variantName(say, battleshipVariant(rules))).toBe(name);
});

it('translates a challenger who kept the usual name', () => {
  const spanish = languageOf(
    'es',
    readTranslations().find(({ tag }) => tag === 'es'),
    false,
  ).say;
  const name = gameName(spanish, { ...CLASSIC_GAME, mode: 'solo', teams: [], challenger: 'Blue Team' });
  expect(name).toContain(spanish('team.blue'));
});

describe('a shared replay', () => {
  const game = {
    ...CLASSIC_GAME,
    shared: true,
    mode: 'versus',
    level: 'diver',
    teams: [{ name: 'Owls' }, computerPlayer('diver')],
  };
  const minefield = { kind: 'minesweeper', mode: 'solo', teams: undefined, score: 1500 };

  it.each([
    ['Owls won in 40 shots', { status: 'won', winner: 0, cleared: true }],
    ['The Diver won', { status: 'lost', winner: 1 }],
    ['Owls won: the other team gave up', { status: 'won', winner: 0 }],
    ['Owls won', { status: 'won', winner: 0, timedOut: true }],
    ['Owls gave up', { mode: 'solo', status: 'lost' }],
    ['Cleared in 1.5 s', { ...minefield, status: 'won', cleared: true }],
    ['Hit a mine', { ...minefield, status: 'lost' }],
  ])('is listed as “%s”, and not as the player’s win or loss', (result, ending) => {
    expect(resultOf(say, { ...game, ...ending })).toBe(result);
  });
});
