import type { LiveRoom, RoomPlayer, RoomSettings, RoundGames } from '@/formats/api/rooms';
import type { Format } from '@/rules/rooms/types';
import { durationText } from '@/words/figures';
import { teamName } from '@/words/names';
import { sentences, type Say } from '@/words/words';

export const aboutKey = (settings: RoomSettings): Format | RoomSettings['game'] =>
  settings.kind === 'race' ? settings.game : settings.format;

export function roundText(say: Say, { phase, round, rounds }: LiveRoom): string {
  if (phase === 'over') return say('room.final');
  if (round === 0) return say('room.notStarted');
  if (phase === 'waiting')
    return say(rounds ? 'room.afterRoundOf' : 'room.afterRound', { round, rounds: rounds ?? 0 });
  return rounds ? say('room.roundOf', { round, rounds }) : say('room.round', { round });
}

const scoreText = (say: Say, { game }: RoomSettings, score: number): string =>
  game === 'battleship' ? say('room.shots', { count: score }) : durationText(say, score);

type Outcome = Pick<RoundGames['players'][number], 'status' | 'score' | 'toGo' | 'timedOut'>;

/** How a player is getting on in a round, or how it ended for them. */
export function outcomeText(say: Say, settings: RoomSettings, row: Outcome, isHere = true): string {
  const { status, score, toGo, timedOut } = row;
  const isRace = settings.kind === 'race';
  if (timedOut) return say('room.status.timedOut');
  if (isRace && score !== null) return scoreText(say, settings, score);
  if (isRace && status === 'lost') return say(`room.status.lost.${settings.game}`);
  if (status !== 'playing') return say(`room.status.${status}`);
  return isHere ? say(`room.toGo.${settings.game}`, { count: toGo ?? 0 }) : say('room.status.away');
}

/** A race's standings in a few words: the player's place once they have finished, and till then the score to beat. */
export function placeText(say: Say, room: LiveRoom, { place }: RoomPlayer): string | null {
  if (room.settings.kind !== 'race') return null;
  if (place !== null) return say('race.place', { place, count: room.playerCount });
  const best = room.players.find((player) => player.place === 1)?.score ?? null;
  return best === null ? null : say('race.best', { score: scoreText(say, room.settings, best) });
}

function finalNews(say: Say, { players, settings }: LiveRoom, own?: RoomPlayer): string {
  if (settings.kind === 'race' && players.every(({ points }) => points === 0)) return say('spread.nobody');
  const winners = players.filter(({ rank }) => rank === 1).map((row) => teamName(say, row));
  return sentences(
    winners.length > 0 && say('room.news.winners', { count: winners.length, teams: say.list(winners) }),
    own && say('room.news.yourRank', { rank: own.rank }),
  );
}

/** What is happening, and what the reader waits for. */
export function newsText(say: Say, room: LiveRoom, own?: RoomPlayer): string {
  const { phase, role, round, playingCount, playerCount } = room;
  if (phase === 'over') return finalNews(say, room, own);
  const isBeaten = own?.status === 'lost' && aboutKey(room.settings) === 'knockout';
  if (own?.status === 'out' || isBeaten) return say('room.news.out');
  if (phase === 'waiting') {
    const next =
      role === 'host'
        ? say(playerCount === 0 ? 'room.news.invite' : 'room.news.hostStarts')
        : say('room.news.waiting', { round: round + 1 });
    return sentences(own && round === 0 && say('room.news.joined', { team: teamName(say, own) }), next);
  }
  const left = say('room.news.stillPlaying', { count: playingCount });
  if (own?.status === 'playing') return say('room.news.playing');
  return own?.status === 'bye' || own?.status === 'waiting'
    ? sentences(say(own.status === 'bye' ? 'room.news.bye' : 'room.news.late'), left)
    : left;
}
