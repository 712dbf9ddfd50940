import { cellAt, cellName, pointName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { checkFieldRules, checkMineLayout, FIELD_LEVELS, levelOf } from '@/rules/minesweeper/layout';
import { MAX_MARKED_MOVES } from '@/rules/minesweeper/move';
import { elapsed, minesLeft, scoreOf, statusOf } from '@/rules/minesweeper/standing';
import { faceOf } from '@/rules/minesweeper/view';
import { attempt, fieldWith, play, readCases, unlaidField } from '../../support/minefields';
import { messageOf } from '../../support/words';

describe('the first opening', () => {
  it('opens an area on every Beginner cell, over 100 seeds', () => {
    const firstNumbers = new Set();
    for (const cell of range(81)) {
      for (const seed of range(100)) {
        const game = unlaidField(FIELD_LEVELS.beginner);
        attempt(game, 'open', cellName(game.rules, cell), createRandom(seed));
        firstNumbers.add(faceOf(game, cell));
      }
    }
    expect([...firstNumbers]).toEqual([0]);
  });

  it.each([
    [16, 'won', 9],
    [17, 'playing', 1],
    [24, 'won', 1],
  ])('is safe on 5x5 with %i mines', (mines, status, opened) => {
    const game = unlaidField({ width: 5, height: 5, mines });
    attempt(game, 'open', 'C3', createRandom(1));
    expect([statusOf(game), game.opened.length, game.layout.length]).toEqual([status, opened, mines]);
  });

  it('lays no mines for a flag or a refused move', () => {
    const game = unlaidField(FIELD_LEVELS.beginner);
    attempt(game, 'flag', 'A1', createRandom(1));
    attempt(game, 'open', 'A1', createRandom(1));
    expect([game.layout, game.moves.length]).toEqual([null, 1]);
  });

  it('may hit a mine of a fixed layout', () => {
    expect(statusOf(play(fieldWith(3, 3, 'A1'), 'open A1'))).toBe('lost');
  });
});

describe('limits', () => {
  it.each([
    [5, 5, 25, 'from 1 to 24 mines'],
    [5, 5, 99, 'from 1 to 24 mines'],
    [5, 5, 0, 'from 1 to 24 mines'],
    [5, 5, 1.5, 'from 1 to 24 mines'],
    [101, 5, 1, 'width must be a whole number from 1 to 100'],
    [5, NaN, 1, 'height must be a whole number from 1 to 100'],
    [1, 1, 1, 'at least 2 cells'],
  ])('refuses %dx%d with %d mines', (width, height, mines, cause) => {
    expect(messageOf(checkFieldRules({ width, height, mines }).error)).toContain(cause);
  });

  it.each([
    [['A1'], 'has 1 mine, not 2'],
    [['A1', 'a1'], 'Two mines lie on A1'],
    [['A1', 'D1'], 'Mine 2: D1 is off the board'],
  ])('refuses the layout %j', (layout, cause) => {
    expect(messageOf(checkMineLayout({ width: 3, height: 3, mines: 2 }, layout).error)).toContain(cause);
  });

  it('names the levels', () => {
    expect([FIELD_LEVELS.expert, { ...FIELD_LEVELS.expert, mines: 98 }].map(levelOf)).toEqual([
      'expert',
      'custom',
    ]);
  });

  it('stops endless marking, and still lets the game be won', () => {
    const game = fieldWith(3, 1, 'A1');
    while (game.moves.length < MAX_MARKED_MOVES) play(game, 'question C1', 'flag C1');
    expect(attempt(game, 'flag', 'A1').error.code).toBe('too-many-moves');
    expect(statusOf(play(game, 'clear C1', 'open C1'))).toBe('won');
  });
});

describe('moves', () => {
  it('stops an opening at a flag, and lets a chord carry on', () => {
    const game = play(fieldWith(5, 1, 'E1'), 'flag B1', 'open A1');
    expect(game.opened).toEqual([0]);
    expect(statusOf(play(game, 'clear B1', 'chord A1'))).toBe('won');
  });

  it('ignores a chord without its flags, and loses on a wrong flag', () => {
    const game = play(fieldWith(3, 3, 'A1'), 'open B2');
    expect(attempt(game, 'chord', 'B2').error.code).toBe('wrong-flag-count');
    expect(statusOf(play(game, 'flag C3', 'chord B2'))).toBe('lost');
  });

  it('shows the mine hit, the other mines and the wrong flags only after a loss', () => {
    const game = play(fieldWith(5, 1, 'A1', 'B1', 'C1'), 'flag C1', 'flag D1', 'open A1');
    const faces = (step) => range(5).map((cell) => faceOf(game, cell, step));
    expect(faces(3)).toEqual(['exploded', 'mine', 'flagged', 'wrong-flag', 'covered']);
    expect(faces(2)).toEqual(['covered', 'covered', 'flagged', 'flagged', 'covered']);
  });

  it('wins by opening, never by flagging', () => {
    const flagged = play(fieldWith(2, 2, 'A1'), 'flag A1', 'flag B1', 'flag A2', 'flag B2');
    expect([statusOf(flagged), minesLeft(flagged)]).toEqual(['playing', -3]);
    const opened = play(fieldWith(2, 2, 'A1'), 'open B1', 'open A2', 'open B2');
    expect([statusOf(opened), minesLeft(opened)]).toEqual(['won', 0]);
  });

  it('spreads over a board that is higher than wide, and over question marks', () => {
    expect(play(fieldWith(10, 16, 'A16'), 'question C3', 'open J1').opened).toHaveLength(159);
  });

  it('opens 9,999 cells in one move', () => {
    expect(play(fieldWith(100, 100, 'A1'), 'open CV100').openCounts).toEqual([0, 9999]);
  });

  it.each([
    ['open', 'B2', 'already-open'],
    ['flag', 'B2', 'already-open'],
    ['open', 'A1', 'flagged'],
    ['flag', 'A1', 'same-mark'],
    ['clear', 'A2', 'same-mark'],
    ['chord', 'A2', 'not-open'],
    ['open', 'D1', 'off-board'],
  ])('refuses to %s %s', (action, cell, code) => {
    const game = play(fieldWith(3, 3, 'A1'), 'open B2', 'flag A1');
    expect(attempt(game, action, cell).error.code).toBe(code);
    expect(game.moves).toHaveLength(2);
  });

  it('refuses every move after the end', () => {
    expect(attempt(play(fieldWith(3, 3, 'A1'), 'open C3'), 'flag', 'A1').error.code).toBe('game-over');
  });
});

describe('the clock and the score', () => {
  it('runs from the first opening to the end', () => {
    const game = play(fieldWith(2, 2, 'A1'), 'flag A1');
    expect(elapsed(game, 500)).toBe(0);
    expect(elapsed(play(game, 'open B2'), 66_000)).toBe(65_000);
    expect(elapsed(play(game, 'chord B2'), 66_000)).toBe(1000);
    expect(scoreOf(game)).toMatchObject({ threeBV: 3, solved: 3, speed: 3, efficiency: 1 });
  });

  it('runs from creation where the game says when that was', () => {
    expect(elapsed({ ...fieldWith(2, 2, 'A1'), startedAt: 2000 }, 5000)).toBe(3000);
  });

  it('scores only what a lost game solved', () => {
    expect(scoreOf(play(fieldWith(2, 2, 'A1'), 'open B2', 'open A1'))).toMatchObject({
      solved: 1,
      efficiency: 0.5,
    });
  });

  it.each(readCases('minesweeper-boards.jsonl'))('matches known board %#', (board) => {
    const game = fieldWith(board.width, board.height, ...board.mines.map((mine) => pointName(...mine)));
    play(game, `open ${pointName(...board.firstClick)}`);
    expect(game.opened[0]).toBe(cellAt(board, ...board.firstClick));
    expect(game.opened).toHaveLength(board.revealedAfterFirstClick);
    expect(scoreOf(game)).toMatchObject({ threeBV: board.threeBV, areas: board.openings });
  });
});
