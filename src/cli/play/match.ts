import { say } from '@/cli/terminal';
import { huntBy, type Ending } from '@/engine/battleship/referee';
import { withMatchEvent } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import { indexGame, type IndexedGame } from '@/rules/battleship/gameIndex';
import { enemyOf } from '@/rules/battleship/players';
import type { Guest } from './Guest';

const gameIn = ({ rules, firstSeat, players: [host, guest], shots }: MatchView): IndexedGame =>
  indexGame({
    rules,
    solo: false,
    firstSeat,
    layouts: [host.layout, guest.layout],
    deployed: host.placed && guest.placed,
    shots,
    resigned: null,
  });

export const endingIn = (match: MatchView): Omit<Ending, 'forfeited'> => ({
  game: gameIn(match),
  seat: match.seat,
  won: match.winner === match.seat,
});

function describeEnding(match: MatchView): string {
  const { seat, winner, ending, players } = match;
  if (winner === null) return say('play.noWinner');
  const [own, enemy] = [seat, enemyOf(seat)].map((each) => players[each].name);
  const values = { own, enemy, ending: ending!.replace('-', ''), shots: huntBy(match, winner).length };
  return say(winner === seat ? 'play.won' : 'play.lost', values);
}

/** Plays a match in which the guest has a seat, prints how it ended, and gives it as it then stood. */
export async function playMatch(guest: Guest, id: string): Promise<MatchView> {
  const path = `matches/${id}`;
  const resign = (): Promise<unknown> => guest.send('POST', `${path}/resign`);
  // News of something else may come before that of our own move, and a bot must be asked only once.
  let hasPlaced = false;
  let firedAfter = -1;

  let match!: MatchView;
  for await (match of guest.connection.follow(`${path}/events`, withMatchEvent)) {
    const { phase, seat, rules, players, toMove, moveCount } = match;
    if (phase === 'over') break;
    if (phase === 'placing' && !players[seat].placed && !hasPlaced) {
      hasPlaced = true;
      const layout = await guest.fleet(rules);
      await (layout ? guest.send('PUT', `${path}/fleet`, { layout }) : resign());
    } else if (toMove === seat && moveCount > firedAfter) {
      firedAfter = moveCount;
      const cells = await guest.volley(gameIn(match), seat);
      await (cells ? guest.send('POST', `${path}/moves`, { after: moveCount, cells }) : resign());
    }
  }
  console.log(describeEnding(match));
  return match;
}
