import { printNote, say } from '@/cli/terminal';
import type { Ending } from '@/engine/battleship/referee';
import type { MoveReply, ServerGame } from '@/formats/api/games';
import type { MatchView } from '@/formats/api/matches';
import { withRoomEvent } from '@/formats/api/roomEvents';
import type { RoundSummary } from '@/formats/api/rooms';
import { battleshipSetupOf } from '@/formats/record/checkRecord';
import type { BattleshipRecord } from '@/formats/record/types';
import { appendShots, playMoves, type RunningGame } from '@/rules/battleship/history';
import { isOver, moveCount } from '@/rules/battleship/standing';
import { accepted } from './Connection';
import type { Guest } from './Guest';
import { endingIn, playMatch } from './match';

/** A game that has ended. A room shows the enemy's fleet only once the whole round is over, and `revealed` fetches it. */
interface Finished {
  ending: Omit<Ending, 'forfeited'>;
  revealed(): Promise<Omit<Ending, 'forfeited'>>;
}

async function race(guest: Guest, path: string, round: number): Promise<Finished> {
  const moves = `${path}/moves?round=${round}`;
  async function load(): Promise<{ game: RunningGame; status: ServerGame['status'] }> {
    const { record, status } = await guest.read<ServerGame & { record: BattleshipRecord }>(`${path}/game`);
    return { game: accepted(playMoves(battleshipSetupOf(record), record.moves)), status };
  }

  let { game, status } = await load();
  while (status === 'playing') {
    const after = moveCount(game);
    const cells = await guest.volley(game, 0);
    const move = cells ? { after, action: 'fire', cells } : { after, action: 'resign' };
    const reply = await guest.connection.call<MoveReply>('POST', moves, move);
    if (!cells || (!reply.ok && reply.error.code === 'game-over')) break;
    // The move arrived, and its first reply was lost.
    if (!reply.ok && reply.error.code === 'stale-move') ({ game, status } = await load());
    else {
      appendShots(game, accepted(reply).shots ?? []);
      status = accepted(reply).status;
    }
  }

  const ending = { game, seat: 0, won: isOver(game) } as const;
  console.log(say(ending.won ? 'play.raceWon' : 'play.raceLost', { round, shots: game.shots.length }));
  return {
    ending,
    async revealed() {
      const { fleet } = await guest.read<RoundSummary>(`${path}/rounds/${round}`);
      return { ...ending, game: { ...game, layouts: [null, fleet] } };
    },
  };
}

const duel = async (guest: Guest, id: string): Promise<Finished> => ({
  ending: endingIn(await playMatch(guest, id)),
  revealed: async () => endingIn(await guest.read<MatchView>(`matches/${id}`)),
});

/** Plays each round that the guest has a part in, until the room is over or the guest is out. */
export async function playRoom(guest: Guest, id: string): Promise<void> {
  const path = `rooms/${id}`;
  let playedRound = 0;
  let lastEnemy: number | undefined;
  let untold: Finished | null = null;

  for await (const room of guest.connection.follow(`${path}/events`, withRoomEvent)) {
    const { phase, round, players, you, playerCount } = room;
    const own = players.find((player) => player.id === you)!;
    if (phase === 'playing' && round === playedRound) continue;
    if (untold) guest.finish(await untold.revealed());
    untold = null;

    if (phase === 'over' || own.status === 'out') {
      const { name, rank, points } = own;
      return console.log(say('play.rank', { name, rank, points, players: playerCount }));
    }
    if (phase !== 'playing' || own.status !== 'playing') continue;

    playedRound = guest.game = round;
    printNote(say('play.round', { round }));
    const enemy = own.duel?.enemy;
    // It met its first opponent as it got ready.
    if (lastEnemy && enemy !== lastEnemy) guest.contestant.meet('person');
    lastEnemy = enemy;
    const finished = await (own.duel ? duel(guest, own.duel.id) : race(guest, path, round));
    if (guest.hasForfeited) guest.finish(finished.ending);
    else untold = finished;
  }
}
