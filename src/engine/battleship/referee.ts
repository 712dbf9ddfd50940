// Games between the computer's levels and bots. Layouts go only to the rules, which judge each move.
import type { CellName } from '@/lib/coordinates';
import type { Fault } from '@/lib/problems/bots';
import { createRandom, mixSeed, type Random } from '@/lib/random';
import { ok, unwrap, type Result } from '@/lib/result';
import { resolveFire } from '@/rules/battleship/fire';
import { appendShots, reportOf, startGame, type RunningGame } from '@/rules/battleship/history';
import { checkLayout } from '@/rules/battleship/placement';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { isOver, seatToMove, volleySize, winnerOf } from '@/rules/battleship/standing';
import type {
  Game,
  HiderKind,
  Layout,
  PerSeat,
  Position,
  Report,
  Rules,
  Seat,
} from '@/rules/battleship/types';

/** Not yet known to be legal. `line` is how a bot put it. */
export type Answer<T> = Result<T, Fault> & { line?: string };

export interface Ending {
  game: Pick<Game, 'solo' | 'layouts' | 'shots'>;
  seat: Seat;
  won: boolean;
  forfeited: boolean;
}

/** A level or a bot. Only a level takes notice of `hider`, `random` and `seed`. */
export interface Contestant {
  /** A new opponent, or a new series. */
  meet(hider: HiderKind): void;
  place(rules: Rules, random: Random): Promise<Answer<Layout>>;
  fire(position: Position, count: number, seed: number): Promise<Answer<readonly CellName[]>>;
  finish(ending: Ending): void;
}

/** The cells that a seat fired at, in order. */
export const huntBy = ({ shots }: Pick<Game, 'shots'>, seat: Seat): CellName[] =>
  shots.filter((shot) => shot.seat === seat).map(({ cell }) => cell);

/** An answer that the rules refuse is a fault. */
export function judged<T, Checked>(
  answer: Answer<T>,
  check: (value: T) => Result<Checked>,
): Result<Checked, Fault> {
  if (!answer.ok) return answer;
  const checked = check(answer.value);
  return checked.ok
    ? checked
    : { ok: false, error: { code: 'illegal', cause: checked.error, line: answer.line } };
}

export const askForFleet = async (
  contestant: Contestant,
  rules: Rules,
  random: Random,
): Promise<Result<Layout, Fault>> =>
  judged(await contestant.place(rules, random), (layout) => checkLayout(rules, layout));

interface Turn {
  seat: Seat;
  position: Position;
  count: number;
  /** Makes the move, or says why it is illegal. */
  play(cells: readonly CellName[]): Result<unknown>;
}

/** The one game loop. It gives each turn in order, so its caller may answer at once or wait for a bot. */
function* turnsOf(game: RunningGame): Generator<Turn> {
  const told: PerSeat<Report[]> = [[], []];
  while (!isOver(game)) {
    const seat = seatToMove(game);
    yield {
      seat,
      position: { rules: game.rules, reports: told[seat] },
      count: volleySize(game, seat),
      play(cells) {
        const shots = resolveFire(game, { seat, cells, time: 0 });
        if (!shots.ok) return shots;
        appendShots(game, shots.value);
        told[seat].push(...shots.value.map(reportOf));
        return ok(null);
      },
    };
  }
}

/** Names `count` cells, or none to give up. */
type Shooter = (position: Position, count: number) => CellName[];

/** Plays a solo game without waiting, for a simulation. Gives all that the shooter was told, or `null` if it gave up. */
export function playSolo(rules: Rules, layout: Layout, shooter: Shooter): Report[] | null {
  const game = startGame({ rules, solo: true, firstSeat: 0, layouts: [null, layout], deployed: true });
  for (const { position, count, play } of turnsOf(game)) {
    const cells = shooter(position, count);
    if (cells.length === 0) return null;
    unwrap(play(cells));
  }
  return game.shots.map(reportOf);
}

export interface Refereed {
  game: RunningGame;
  /** Of the seat that is `game.resigned`. */
  fault?: Fault;
}

interface Terms extends Pick<Game, 'rules' | 'solo' | 'firstSeat'> {
  /** For each seat's fleet, and for its shots. */
  seeds: PerSeat<{ place: number; fire: number }>;
}

/** Seeds for one seat in one game, from the numbers that tell it from any other. */
export const seedsOf = (...parts: number[]): Terms['seeds'][Seat] => ({
  place: mixSeed(...parts, 0),
  fire: mixSeed(...parts, 1),
});

async function playOut(contestants: PerSeat<Contestant>, { seeds, ...terms }: Terms): Promise<Refereed> {
  const layouts: PerSeat<Layout | null> = [null, null];
  const forfeit = (game: RunningGame, seat: Seat, fault: Fault): Refereed => ({
    game: { ...game, resigned: seat },
    fault,
  });

  for (const seat of terms.solo ? ([1] as const) : [terms.firstSeat, enemyOf(terms.firstSeat)]) {
    const fleet = await askForFleet(contestants[seat], terms.rules, createRandom(seeds[seat].place));
    if (!fleet.ok) return forfeit(startGame({ ...terms, layouts, deployed: false }), seat, fleet.error);
    layouts[seat] = fleet.value;
  }
  const game = startGame({ ...terms, layouts, deployed: true });
  for (const { seat, position, count, play } of turnsOf(game)) {
    const played = judged(await contestants[seat].fire(position, count, seeds[seat].fire), play);
    if (!played.ok) return forfeit(game, seat, played.error);
  }
  return { game };
}

/** Plays a game from the placing to its end, and tells both sides how it went. */
export async function playGame(contestants: PerSeat<Contestant>, terms: Terms): Promise<Refereed> {
  const refereed = await playOut(contestants, terms);
  const { game } = refereed;
  for (const seat of SEATS) {
    contestants[seat].finish({ game, seat, won: winnerOf(game) === seat, forfeited: game.resigned === seat });
  }
  return refereed;
}
