import fc from 'fast-check';
import { checkTarget, resolveFire } from '@/rules/battleship/fire';
import { movesOf, playMoves } from '@/rules/battleship/history';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { livesOf, moveCount, seatToMove, volleySize, winnerOf } from '@/rules/battleship/standing';
import { positionOf, viewFor } from '@/rules/battleship/view';
import {
  anyRules,
  duel,
  fire,
  layoutOf,
  playOut,
  randomGame,
  SAMPLE,
  SAMPLE_CELLS,
  shipsOf,
  soloGame,
} from '../../support/games';
import { messageOf } from '../../support/words';

const refusal = (game, seat, ...cells) => resolveFire(game, { seat, cells, time: 0 }).error?.code;

describe('a single shot', () => {
  test.each([
    ['outline', {}, { ship: 4, wreck: { at: 'A1', direction: 'h' } }],
    ['name', {}, { ship: 4 }],
    ['hits', { ship: 4 }, { ship: 4 }],
  ])('under announce: %s tells just what the rule allows', (announce, hit, sunk) => {
    const game = soloGame({ ...CLASSIC, announce });
    ['J10', 'A1', 'B1'].forEach((cell) => fire(game, cell));
    expect(positionOf(game, 0).reports).toEqual([
      { cell: 'J10', outcome: 'miss' },
      { cell: 'A1', outcome: 'hit', ...hit },
      { cell: 'B1', outcome: 'sunk', ...sunk },
    ]);
  });

  test('is refused when repeated, off the board, out of turn or after the end', () => {
    const game = soloGame();
    fire(game, 'C10');
    expect(refusal(game, 0, 'c 10')).toBe('repeated-shot');
    expect(refusal(game, 0, 'K1')).toBe('off-board');
    expect(refusal(game, 1, 'A1')).toBe('out-of-turn');
    SAMPLE_CELLS.slice(1).forEach((cell) => fire(game, cell));
    expect(winnerOf(game)).toBe(0);
    expect(refusal(game, 0, 'J10')).toBe('game-over');
  });

  test('passes the turn, unless a hit earns another', () => {
    const turnsUnder = (rules) => {
      const game = duel(rules);
      return ['A1', 'J10'].map((cell) => fire(game, cell) && seatToMove(game));
    };
    expect(turnsUnder(CLASSIC)).toEqual([1, 0]);
    expect(turnsUnder({ ...CLASSIC, shootAgain: true })).toEqual([0, 1]);
  });

  test('that sinks a ship where none may touch marks the water around it, at no cost', () => {
    const game = soloGame({ ...CLASSIC, ships: shipsOf(1, 2), touching: false }, layoutOf('A1h E5h'));
    fire(game, 'A1');
    expect(['A2', 'B1', 'B2'].map((cell) => checkTarget(game, 0, cell).error.code)).toEqual(
      Array(3).fill('known-water'),
    );
    expect(game.shots).toHaveLength(1);
    expect(game.waters[1].openCells).toBe(96);
  });
});

describe('a salvo', () => {
  test("has a shot for each of the shooter's ships afloat", () => {
    const game = duel(SALVO);
    expect(refusal(game, 0, 'A1', 'B1')).toBe('wrong-volley-size');
    expect(refusal(game, 0, 'A1', 'B1', 'C1', 'D1', 'a1')).toBe('repeated-shot');
    expect(
      fire(game, 'B1', 'A1', 'J1', 'J2', 'J3')
        .map((shot) => shot.outcome)
        .join(),
    ).toBe('hit,sunk,miss,miss,miss');
    expect([moveCount(game), volleySize(game, 0), volleySize(game, 1)]).toEqual([1, 5, 4]);
  });

  test('in solo has a shot for each enemy ship afloat', () => {
    const game = soloGame(SALVO);
    fire(game, 'B1', 'A1', 'J1', 'J2', 'J3');
    expect(volleySize(game, 0)).toBe(4);
  });

  test('never has more shots than cells left, and stops at the winning shot', () => {
    const rules = { ...SALVO, width: 5, height: 1, ships: shipsOf(1, 1, 1) };
    const game = duel(rules, [layoutOf('A1h B1h C1h'), layoutOf('A1h B1h C1h')]);
    fire(game, 'A1', 'B1', 'E1');
    fire(game, 'E1');
    expect(volleySize(game, 0)).toBe(2);
    expect(fire(game, 'C1', 'D1').map((shot) => shot.cell)).toEqual(['C1']);
  });
});

describe('a history', () => {
  test('plays back from its moves, with the layouts or with only the reports', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.boolean(), (rules, seed, solo) => {
        const game = playOut(randomGame(rules, seed, solo), seed);
        expect(livesOf(game, 1 - winnerOf(game))).toBe(0);
        for (const layouts of [game.layouts, [null, null]]) {
          const known = { ...game, layouts };
          expect(playMoves(known, movesOf(known)).value.shots).toEqual(game.shots);
        }
      }),
    );
  });

  test.each([
    [{ outcome: 'sunk' }],
    [{ outcome: 'hit', ship: 0 }],
    [{ outcome: 'sunk', ship: 9, wreck: SAMPLE[4] }],
    [{ outcome: 'sunk', ship: 4, wreck: SAMPLE[4] }],
  ])('refuses the impossible report %j', (report) => {
    const moves = [{ seat: 0, cells: ['A1'], time: 0, reports: [{ cell: 'A1', ...report }] }];
    expect(messageOf(playMoves(soloGame(CLASSIC, null), moves).error)).toBe(
      'Move 1: Its outcomes are missing or impossible.',
    );
  });

  test('refuses a short volley that did not win', () => {
    expect(playMoves(duel(SALVO), [{ seat: 0, cells: ['A1'], time: 0 }]).error.code).toBe(
      'wrong-volley-size',
    );
  });
});

test('a view holds no enemy layout until the game ends', () => {
  const game = duel();
  expect(viewFor(game, 0).layouts).toEqual([SAMPLE, null]);
  expect(viewFor(game, null).layouts).toEqual([null, null]);
  expect(viewFor(game, 0)).not.toHaveProperty('waters');
  expect(viewFor({ ...game, resigned: 0 }, 0).layouts).toEqual([SAMPLE, SAMPLE]);
});
