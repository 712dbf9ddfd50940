import type { CellName } from '@/lib/coordinates';
import type { Random } from '@/lib/random';
import { ok } from '@/lib/result';
import { enemyOf, type Level } from '@/rules/battleship/players';
import {
  MAX_PAST_GAMES,
  type HiderKind,
  type Layout,
  type PastGame,
  type Position,
  type Rules,
  type Seat,
} from '@/rules/battleship/types';
import { withHider } from '@/rules/battleship/view';
import { chooseTargets, placeFleet } from './opponents';
import { huntBy, type Answer, type Contestant, type Ending } from './referee';

/** The games so far, and this seat's fleet in the one that has ended, if it had one. */
export function withShowing(
  past: readonly PastGame[],
  game: Ending['game'],
  seat: Seat,
): readonly PastGame[] {
  const fleet = game.layouts[seat];
  return fleet ? [...past, { fleet, hunt: huntBy(game, enemyOf(seat)) }].slice(-MAX_PAST_GAMES) : past;
}

/** One of the computer's levels. If it `learns`, it remembers the games since it last met an opponent. */
export class LevelContestant implements Contestant {
  private hider: HiderKind = 'random';
  private hid: readonly PastGame[] = [];
  private hunted: readonly PastGame[] = [];

  constructor(
    private readonly level: Level,
    private readonly learns: boolean,
    private readonly choose = chooseTargets,
  ) {}

  meet(hider: HiderKind): void {
    [this.hider, this.hid, this.hunted] = [hider, [], []];
  }

  async place(rules: Rules, random: Random): Promise<Answer<Layout>> {
    const fleet = placeFleet(this.level, rules, random, this.hid);
    return fleet.ok ? fleet : { ok: false, error: { code: 'illegal', cause: fleet.error } };
  }

  async fire(position: Position, count: number, seed: number): Promise<Answer<CellName[]>> {
    const known = withHider(position, { kind: this.hider, past: this.hunted });
    return ok(this.choose(this.level, known, count, seed));
  }

  finish({ game, seat }: Ending): void {
    if (!this.learns) return;
    this.hid = withShowing(this.hid, game, seat);
    this.hunted = withShowing(this.hunted, game, enemyOf(seat));
  }
}
