import { isDeepStrictEqual } from 'node:util';
import type { MoveReply, MoveRequest, ServerGame } from '@/formats/api/games';
import type { RoomSettings } from '@/formats/api/rooms';
import { checkRecord } from '@/formats/record/checkRecord';
import { derivedId, newRecord, newSoloRecord, withAbandoned } from '@/formats/record/record';
import type { BattleshipRecord, GameRecord, MinesweeperRecord } from '@/formats/record/types';
import { cellAt, cellName, type Cell } from '@/lib/coordinates';
import type { Random } from '@/lib/random';
import { unwrap, type Result } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { nameBeside } from '@/rules/battleship/players';
import { presetOf } from '@/rules/battleship/presets';
import type { Rules } from '@/rules/battleship/types';
import { safeCells } from '@/rules/minesweeper/standing';
import type { FieldRules, MineLayout } from '@/rules/minesweeper/types';
import { toldOf } from '@/rules/minesweeper/view';
import { SMALL_BOARD } from '@/rules/rooms/types';
import type { Context } from '@/server/createServer';
import type { NewRow } from '@/server/database/database';
import { Journal, type Referee } from '@/server/database/journal';
import {
  decideMove,
  hostedReferee,
  lastMoveOf,
  progressOf,
  type HostedEntry,
  type HostedGame,
} from '@/server/games/hostedGame';
import { newMinesweeper } from '@/server/games/hostedMinesweeper';
import { columnsOf, summaryOf } from '@/server/games/library';
import { huntOf, type SideProgress } from '@/server/games/progress';
import { shownGame } from '@/server/games/showGame';
import { gameOver } from '@/server/games/turns';
import { orRefuse } from '@/server/refusal';
import { secretRandom } from '@/server/secrets';
import type { Member, Plan, Room, Secret } from './room';

// Each racer has a hosted game. It differs in two ways: it can be stopped, and its end does not tell the secret.

export type NoGuessDealer = (rules: FieldRules, first: Cell, random: Random) => Result<MineLayout>;

interface Race {
  setup: GameRecord;
  hosted: HostedGame;
  stop: Stop | null;
}

interface Stop {
  action: 'stop';
  time: number;
  timedOut: boolean;
}

function sideOf({ hosted, stop }: Race): SideProgress {
  const ending = {
    timedOut: false,
    ...(stop && { status: 'lost' as const, timedOut: stop.timedOut, playedAt: stop.time }),
  };
  if (hosted.kind === 'battleship') return { ...progressOf(hosted), ...huntOf(hosted.game, 0), ...ending };
  const { rules, opened, moves } = hosted.game;
  const firstCell = moves.slice(1).find(({ action }) => action === 'open')?.cell ?? null;
  return { ...progressOf(hosted), toGo: safeCells(rules) - opened.length, shots: 0, firstCell, ...ending };
}

const raceReferee: Referee<GameRecord, HostedEntry | Stop, Race> = {
  start(setup) {
    const hosted = hostedReferee.start(setup);
    if (setup.kind === 'minesweeper') for (const opening of setup.moves) hostedReferee.apply(hosted, opening);
    return { setup, hosted, stop: null };
  },
  apply: (race, entry) =>
    entry.action === 'stop' ? void (race.stop = entry) : hostedReferee.apply(race.hosted, entry),
  progress: (race) => [sideOf(race)],
  cells: ({ hosted }) => hostedReferee.cells(hosted),
  announced: true,
};

function setupOf({ rules }: RoomSettings, secret: Secret, id: string, createdAt: number): GameRecord {
  if ('fleet' in secret) return { ...newSoloRecord(rules as Rules, secret.fleet), id, createdAt };
  return {
    ...newMinesweeper(newRecord({ id, createdAt }), rules as FieldRules),
    layout: secret.mines,
    moves: [{ action: 'open', cell: secret.opening, time: createdAt }],
  };
}

export function startOf(settings: RoomSettings, secret: Secret): Plan['start'] {
  const { toGo, moveCount } = sideOf(raceReferee.start(setupOf(settings, secret, '', 0)));
  return { toGo, moveCount };
}

export const raceKey = (room: Room, plan: Plan, player: number): { key: string } => ({
  key: `race:${room.id}:${plan.id}:${player}`,
});

export const raceRows = (room: Room, plan: Plan, time: number): NewRow[] =>
  plan.racers.map((player) => {
    const { key } = raceKey(room, plan, player);
    const id = derivedId(key);
    const setup = JSON.stringify(setupOf(room.settings, plan.secret!, id, time));
    return { key, id, origin: 'race', setup, revision: 1, created_at: time };
  });

/** The one door for a race's secret: it is in the record only once the round is over. */
function recordOf({ setup, hosted, stop }: Race, name: string, isRoundOver: boolean): GameRecord {
  if (hosted.kind === 'minesweeper') {
    const field = setup as MinesweeperRecord;
    if (!isRoundOver) return { ...field, ...toldOf(hosted.game) };
    const whole: MinesweeperRecord = { ...field, dealer: 'no-guess', moves: [...hosted.game.moves] };
    // Whoever takes it up again has seen the mines.
    return stop ? withAbandoned({ ...whole, practice: true }, true, stop.time) : whole;
  }
  const hunt = setup as BattleshipRecord;
  const layout = isRoundOver ? hunt.seats[1].layout : null;
  return {
    ...hunt,
    seats: [
      { name, layout: null },
      { name: nameBeside(name, hunt.seats[1].name), layout },
    ],
    moves: movesOf({ shots: hosted.game.shots, layouts: [null, layout] }),
    resigned: stop ? 0 : hosted.game.resigned,
    ...(stop?.timedOut && { timedOut: true }),
  };
}

export class Races {
  private readonly journal: Journal<GameRecord, HostedEntry | Stop, Race>;

  constructor(
    private readonly context: Pick<Context, 'database' | 'tasks'>,
    private readonly dealer: NoGuessDealer,
  ) {
    this.journal = new Journal(context.database, raceReferee);
  }

  /** A minefield opens in the middle, and leaves something to do. */
  async drawSecret(settings: RoomSettings): Promise<Secret> {
    if (settings.game === 'battleship') {
      const large = !presetOf(settings.rules) && !isDeepStrictEqual(settings.rules, SMALL_BOARD);
      return { fleet: await this.context.tasks.run({ large }, 'placeFleet', settings.rules) };
    }
    const { rules } = settings;
    const first = cellAt(rules, rules.width >> 1, rules.height >> 1);
    for (;;) {
      const secret = {
        mines: orRefuse(this.dealer(rules, first, secretRandom)),
        opening: cellName(rules, first),
      };
      if (startOf(settings, secret).toGo > 0) return secret;
    }
  }

  move(game: { key: string }, request: MoveRequest, time: number): Promise<MoveReply> {
    return this.journal.append(
      game,
      ({ hosted, stop }) => {
        if (stop) throw gameOver();
        return decideMove(hosted, request, time);
      },
      ({ hosted, setup }) => ({ id: setup.id, ...lastMoveOf(hosted) }),
    );
  }

  /** It is an entry like a move, so a last move either comes before it or is refused. */
  stop(game: { key: string }, time: number, timedOut: boolean): Promise<void> {
    return this.journal.append(
      game,
      (race) => (sideOf(race).status === 'playing' ? { action: 'stop', time, timedOut } : null),
      () => undefined,
    );
  }

  read(game: { key: string }, { name }: Member, isRoundOver: boolean, now: number): Promise<ServerGame> {
    return this.journal.read(game, (race, entries) => {
      const record = recordOf(race, name, isRoundOver);
      const { summary } = columnsOf(unwrap(checkRecord(record)));
      const row = {
        id: record.id,
        origin: 'server',
        summary,
        revision: 1,
        created_at: record.createdAt,
      } as const;
      const { status, moveCount, playedAt } = sideOf(race);
      return shownGame({ ...summaryOf(row, entries, { status, moveCount, playedAt }), record }, now);
    });
  }
}
