import { fullName, type Entry } from '@/cli/bots/entrants';
import { describeMean, hundredths, say, table } from '@/cli/terminal';
import type { Played } from '@/engine/battleship/arena';
import { cellCount } from '@/lib/coordinates';
import { meanOverGroups, type Mean } from '@/lib/lists';
import { totalLives } from '@/rules/battleship/fleetRules';
import { SEATS } from '@/rules/battleship/players';
import type { ReasonCode } from '@/rules/battleship/review';
import type { PerSeat, Rules } from '@/rules/battleship/types';

/** What was asked for. */
export interface Run {
  shooter: Entry;
  hider: Entry;
  rules: Rules;
  seed: number;
  series?: number;
  measuresLuck: boolean;
  findsMistakes: boolean;
}

interface Figures extends Mean {
  games: number;
  fewest: number;
  most: number;
  withoutLuck: Mean | null;
}

/** `count` and `cost` are for a game, on average. */
interface MistakeKind {
  reason: ReasonCode;
  count: number;
  cost: number;
}

/** What the arena's games add up to. */
export class Tally {
  games = 0;
  /** Both are by series. */
  private readonly scores: number[][] = [];
  private readonly luckless: number[][] = [];
  private readonly forfeits: PerSeat<number> = [0, 0];
  private readonly mistakes = new Map<ReasonCode, { count: number; cost: number }>();
  /** By seat. A forfeit gets the worst score there is, so that giving up on a bad game never pays. */
  private readonly worst: PerSeat<number>;

  constructor(private readonly run: Run) {
    this.worst = [cellCount(run.rules), totalLives(run.rules.ships)];
  }

  add({ cells, luck, forfeit, mistakes }: Played): void {
    const series = Math.floor(this.games++ / (this.run.series ?? 1));
    const score = forfeit ? this.worst[forfeit.seat] : cells.length;
    (this.scores[series] ??= []).push(score);
    if (this.run.measuresLuck) (this.luckless[series] ??= []).push(score + luck);
    if (forfeit) this.forfeits[forfeit.seat]++;
    for (const { reason, cost } of mistakes) {
      const kind = this.mistakes.get(reason) ?? { count: 0, cost: 0 };
      this.mistakes.set(reason, { count: kind.count + 1, cost: kind.cost + cost });
    }
  }

  asJson(): string {
    const { shooter, hider, rules, seed, series, findsMistakes } = this.run;
    return JSON.stringify({
      ...shooter,
      announce: rules.announce,
      seed,
      ...this.figures(),
      hider: hider.level,
      series,
      ...(shooter.bot && { forfeits: this.forfeits[0] }),
      ...(hider.bot && { hiderBot: hider.bot, hiderForfeits: this.forfeits[1] }),
      ...(findsMistakes && { mistakes: this.costliestFirst() }),
    });
  }

  asText(): string {
    const { shooter, hider, rules, seed, series, findsMistakes } = this.run;
    const { games, fewest, most, withoutLuck, ...mean } = this.figures();
    const forfeits = SEATS.filter((seat) => this.forfeits[seat] > 0).map((seat) =>
      say('arena.forfeits', {
        name: fullName([shooter, hider][seat]),
        games: this.forfeits[seat],
        shots: this.worst[seat],
      }),
    );
    return [
      say(mean.standardError === null ? 'arena.mean' : 'arena.meanWithError', {
        level: fullName(shooter),
        mean: describeMean(mean),
      }),
      say('arena.games', { games, announce: rules.announce, seed, fewest, most }),
      ...((hider.level ?? hider.bot) ? [say('arena.hider', { level: fullName(hider) })] : []),
      ...(series ? [say('arena.series', { games: series })] : []),
      ...(withoutLuck ? [say('arena.withoutLuck', { mean: describeMean(withoutLuck) })] : []),
      ...forfeits,
      ...(findsMistakes ? ['', this.mistakesText()] : []),
    ].join('\n');
  }

  private figures(): Figures {
    const scores = this.scores.flat();
    return {
      games: this.games,
      ...meanOverGroups(this.scores),
      fewest: scores.reduce((a, b) => Math.min(a, b)),
      most: scores.reduce((a, b) => Math.max(a, b)),
      withoutLuck: this.run.measuresLuck ? meanOverGroups(this.luckless) : null,
    };
  }

  private costliestFirst(): MistakeKind[] {
    return [...this.mistakes]
      .map(([reason, { count, cost }]) => ({ reason, count: count / this.games, cost: cost / this.games }))
      .sort((a, b) => b.cost - a.cost);
  }

  private mistakesText(): string {
    const kinds = this.costliestFirst();
    if (kinds.length === 0) return say('mistakes.none');
    const [heading, ...rows] = table([
      [say('mistakes.kind'), say('mistakes.count'), say('mistakes.cost')],
      ...kinds.map(({ reason, count, cost }) => [reason, hundredths(count), hundredths(cost)]),
    ]).split('\n');
    const withTips = rows.map((row, index) => `${row}  ${say(`tip.${kinds[index].reason}`)}`);
    return [say('mistakes.heading'), heading, ...withTips].join('\n');
  }
}
