import { printForfeit } from '@/cli/bots/forfeits';
import { askForFleet, judged, type Contestant } from '@/engine/battleship/referee';
import { cellName, type CellName } from '@/lib/coordinates';
import type { Fault } from '@/lib/problems/bots';
import { createUnguessableRandom, freshSeed } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { checkMove } from '@/rules/battleship/fire';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { volleySize } from '@/rules/battleship/standing';
import type { Layout, Rules, Seat } from '@/rules/battleship/types';
import { positionOf } from '@/rules/battleship/view';
import { accepted, type Connection } from './Connection';

/** The game went on without this request, or had it already and the reply was lost. The next news will show which. */
const OVERTAKEN = ['stale-move', 'game-over'];

/** A contestant in a seat on a server. Its answers are checked here first, so that a forfeit can quote them. */
export class Guest {
  /** The number of the game in play, from 1. */
  game = 1;
  hasForfeited = false;
  private earlyFleet?: Result<Layout, Fault>;

  constructor(
    readonly contestant: Contestant,
    private readonly name: string,
    readonly connection: Connection,
  ) {}

  /** Asks for a match's fleet before the seat is taken, and says whether the contestant is still running. */
  async getsReady(rules: Rules): Promise<boolean> {
    this.earlyFleet = await this.askForFleet(rules);
    return this.earlyFleet.ok || this.earlyFleet.error.code !== 'ended';
  }

  /** `null` is a forfeit, here and below. */
  async fleet(rules: Rules): Promise<Layout | null> {
    return this.orForfeit(this.earlyFleet ?? (await this.askForFleet(rules)));
  }

  async volley(game: IndexedGame, seat: Seat): Promise<readonly CellName[] | null> {
    const answer = await this.contestant.fire(positionOf(game, seat), volleySize(game, seat), freshSeed());
    return this.orForfeit(
      judged(answer, (cells) => {
        const move = checkMove(game, { seat, cells, time: 0 });
        return move.ok ? ok(move.value.map((cell) => cellName(game.rules, cell))) : move;
      }),
    );
  }

  /** Gives the reply, or `null` if the game had moved on. */
  async send<T>(...request: Parameters<Connection['call']>): Promise<T | null> {
    const reply = await this.connection.call<T>(...request);
    return !reply.ok && OVERTAKEN.includes(reply.error.code) ? null : accepted(reply);
  }

  async read<T>(path: string): Promise<T> {
    return accepted(await this.connection.call<T>('GET', path));
  }

  private askForFleet(rules: Rules): Promise<Result<Layout, Fault>> {
    return askForFleet(this.contestant, rules, createUnguessableRandom(freshSeed));
  }

  private orForfeit<T>(answer: Result<T, Fault>): T | null {
    if (answer.ok) return answer.value;
    printForfeit(this.name, this.game, answer.error);
    this.hasForfeited = true;
    return null;
  }
}
