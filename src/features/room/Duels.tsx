import { useMemo, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import { SeaChart } from '@/features/battleship/board/SeaChart';
import { Page } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import type { MatchView } from '@/formats/api/matches';
import { recordOfMatch } from '@/formats/api/matchRecord';
import type { LiveRoom } from '@/formats/api/rooms';
import { cellNamed } from '@/lib/coordinates';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { lastVolleyBy, livesOf } from '@/rules/battleship/standing';
import { useAppSelector } from '@/store/hooks';
import { selectRoomProblem, selectWatchedDuel } from '@/store/online/room';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';
import type { Say } from '@/words/words';
import styles from './Room.module.less';
import { BackToRoom } from './RoomFrame';
import { PlayerName } from './Standings';

/** This round's duels, each a link to watch it. A player is told of only some of the others. */
export function DuelList({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const { id, role, players, phase, you } = room;
  const duels = players.flatMap(({ duel, ...player }) => {
    const enemy = players.find((other) => other.id === duel?.enemy);
    const isListed = duel && (duel.seat === 0 || !enemy) && player.id !== you && duel.enemy !== you;
    return isListed
      ? [{ duel: duel.id, team: teamName(say, player), enemy: enemy && teamName(say, enemy) }]
      : [];
  });
  if (phase !== 'playing' || duels.length === 0) return null;
  return (
    <Card title={say('room.duels')} className={styles.duels}>
      <ul>
        {duels.map(({ duel, team, enemy }) => (
          <li key={duel}>
            <a href={hrefOf(paths.inRoom({ id, isWatching: role === 'watcher' }, `duel=${duel}`))}>
              {enemy ? say('gameName.duel', { first: team, second: enemy }) : team}
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function duelNews(say: Say, { phase, players, winner, toMove }: MatchView): string {
  if (winner !== null) return say('watch.won', { team: teamName(say, players[winner]) });
  if (phase === 'over') return say('room.nobodyCame');
  return toMove === null
    ? say('watch.placing')
    : say('duel.teamsTurn', { team: teamName(say, players[toMove]) });
}

function Boards({ duel }: { duel: MatchView }): ReactNode {
  const say = useSay();
  const checked = useMemo(() => recordOfMatch(duel), [duel]);
  if (!checked.ok) return <ProblemAlert problem={checked.error} />;
  if (checked.value.kind !== 'battleship') return null;
  const { game } = checked.value;
  return (
    <div className={styles.boards}>
      {SEATS.map((seat) => (
        <Card
          key={seat}
          title={<PlayerName player={duel.players[seat]} />}
          aside={say('watch.lives', { count: livesOf(game, seat) })}
        >
          <SeaChart
            label={say('battle.teamsWaters', { team: teamName(say, duel.players[seat]) })}
            rules={game.rules}
            waters={game.waters[seat]}
            reports={game.shots}
            step={game.shots.length}
            layout={game.layouts[seat]}
            latest={lastVolleyBy(game, enemyOf(seat)).map(({ cell }) => cellNamed(game.rules, cell))}
            revealed
            readOnly
          />
        </Card>
      ))}
    </div>
  );
}

/** A duel as it is played. The server shows no ship that is afloat until the round is over. */
export function WatchedDuel({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const duel = useAppSelector(selectWatchedDuel);
  const problem = useAppSelector(selectRoomProblem);
  return (
    <Page title={room.name}>
      <div className={styles.heading}>
        <div role="status">
          <h1>{duel ? duelNews(say, duel) : say('room.duels')}</h1>
        </div>
        <BackToRoom />
      </div>
      <ProblemAlert problem={problem} />
      {duel && <Boards duel={duel} />}
    </Page>
  );
}
