import { printForfeit } from '@/cli/bots/forfeits';
import { say } from '@/cli/terminal';
import { askForFleet, judged, type Contestant, type Ending } from '@/engine/battleship/referee';
import { cellName, type CellName } from '@/lib/coordinates';
import type { Fault } from '@/lib/problems/bots';
import { createUnguessableRandom, freshSeed } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { checkMove } from '@/rules/battleship/fire';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { startGame } from '@/rules/battleship/history';
import { volleySize } from '@/rules/battleship/standing';
import type { Layout, Rules, Seat } from '@/rules/battleship/types';
import { positionOf } from '@/rules/battleship/view';
import { accepted, type Connection } from './Connection';

/** The game went on without this request, or had it already and the reply was lost. The next news will show which. */
const OVERTAKEN = ['stale-move', 'game-over'];

const newRace = (rules: Rules): IndexedGame =>
  startGame({ rules, solo: true, firstSeat: 0, layouts: [null, null], deployed: true });

/** A contestant in a seat on a server. Its answers are checked here first, so that a forfeit can quote them. */
export class Guest {
  /** The number of the game in play, from 1. */
  game = 1;
  hasForfeited = false;
  /** The answers that `getReady` asked for, until the first game is over. */
  private earlyFleet?: Result<Layout, Fault>;
  private earlyVolley?: Result<CellName[], Fault>;

  constructor(
    readonly contestant: Contestant,
    private readonly name: string,
    readonly connection: Connection,
  ) {}

  /** Asks the first game's first question before a seat is taken, so that a bot that cannot run takes none. */
  async getReady(rules: Rules, isRace: boolean): Promise<void> {
    this.contestant.meet(isRace ? 'random' : 'person');
    const answer = isRace
      ? (this.earlyVolley = await this.askForVolley(newRace(rules), 0))
      : (this.earlyFleet = await this.askForFleet(rules));
    if (!answer.ok && answer.error.code === 'ended') throw new Error(say('play.endedEarly'));
  }

  /** `null` is a forfeit, here and below. */
  async fleet(rules: Rules): Promise<Layout | null> {
    return this.orForfeit(this.earlyFleet ?? (await this.askForFleet(rules)));
  }

  async volley(game: IndexedGame, seat: Seat): Promise<readonly CellName[] | null> {
    const early = game.shots.length === 0 ? this.earlyVolley : undefined;
    return this.orForfeit(early ?? (await this.askForVolley(game, seat)));
  }

  finish(ending: Omit<Ending, 'forfeited'>): void {
    this.contestant.finish({ ...ending, forfeited: this.hasForfeited });
    this.earlyFleet = this.earlyVolley = undefined;
    this.hasForfeited = false;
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

  private async askForVolley(game: IndexedGame, seat: Seat): Promise<Result<CellName[], Fault>> {
    const answer = await this.contestant.fire(positionOf(game, seat), volleySize(game, seat), freshSeed());
    return judged(answer, (cells) => {
      const move = checkMove(game, { seat, cells, time: 0 });
      return move.ok ? ok(move.value.map((cell) => cellName(game.rules, cell))) : move;
    });
  }

  private orForfeit<T>(answer: Result<T, Fault>): T | null {
    if (answer.ok) return answer.value;
    printForfeit(this.name, this.game, answer.error);
    this.hasForfeited = true;
    return null;
  }
}
