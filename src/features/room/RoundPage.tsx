import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Grid } from '@/components/Grid/Grid';
import { useSay } from '@/components/Words';
import { heatMapOf } from '@/features/battleship/board/heatMap';
import marks from '@/features/battleship/board/marks.module.less';
import { SeaChart } from '@/features/battleship/board/SeaChart';
import cards from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import type { LiveRoom, RoundSummary } from '@/formats/api/rooms';
import { cellName, type Cell } from '@/lib/coordinates';
import { emptyWaters } from '@/rules/battleship/gameIndex';
import type { Rules } from '@/rules/battleship/types';
import { cacheKeyFor } from '@/store/api/api';
import { roomsApi } from '@/store/api/rooms';
import { useAppSelector } from '@/store/hooks';
import { selectFirstOdds, selectRoundGames, selectRoundSummary } from '@/store/online/roomResults';
import { teamName } from '@/words/names';
import styles from './Room.module.less';
import { BackToRoom } from './RoomFrame';
import { outcomeText } from './roomText';
import { Spread } from './Spread';
import { PlayerName } from './Standings';

/** Where everyone fired first, beside each cell's true chance of a ship on an untouched board. */
function FirstShots({ rules, summary }: { rules: Rules; summary: RoundSummary }): ReactNode {
  const say = useSay();
  const odds = useAppSelector(selectFirstOdds);
  const countAt = (cell: Cell): number => summary.firstShots[cellName(rules, cell)] ?? 0;
  const most = Math.max(1, ...Object.values(summary.firstShots));
  return (
    <div className={styles.boards}>
      <Card title={say('round.firstShots')}>
        <Grid
          label={say('round.firstShots')}
          size={rules}
          lookOf={(cell) => ({
            state: say('round.firstShots.cell', { count: countAt(cell) }),
            className: marks.unknown,
            ...(countAt(cell) > 0 && {
              heat: countAt(cell) / most,
              text: say('room.number', { number: countAt(cell) }),
            }),
          })}
          shadeOf={(cell) => (countAt(cell) > 0 ? 'solid' : null)}
          readOnly
        />
        <p className={cards.note}>{say('round.firstShots.about')}</p>
      </Card>
      <Card title={say('round.odds')}>
        <SeaChart
          label={say('round.odds')}
          rules={rules}
          waters={emptyWaters(rules, null)}
          reports={[]}
          step={0}
          decorate={heatMapOf(say, odds)}
          readOnly
        />
        <p className={cards.note}>
          {say(odds?.exact === false ? 'round.odds.estimated' : 'round.odds.about')}
        </p>
      </Card>
    </div>
  );
}

function Games({ room: { id, role, settings }, round }: { room: LiveRoom; round: number }): ReactNode {
  const say = useSay();
  const players = useAppSelector(selectRoundGames)?.data?.players;
  const [replay, { isLoading, error }] = roomsApi.useReplayGameMutation(cacheKeyFor('replay', id + round));
  if (!players) return null;
  return (
    <Card title={say('round.games')}>
      <ProblemAlert problem={error} />
      <ul className={cards.rows}>
        {players.map((player) => (
          <li key={player.id}>
            <div>
              <PlayerName player={player} />
              <p className={cards.note}>
                {outcomeText(say, settings, player)} · {say('room.points', { count: player.points })}
              </p>
            </div>
            {player.moveCount > 0 && (
              <Button
                variant="soft"
                aria-label={say('round.replayOf', { team: teamName(say, player) })}
                onClick={() =>
                  isLoading || replay({ id, isWatching: role === 'watcher', round, player: player.id })
                }
              >
                {say('round.replay')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** A look back at a round that is over. */
export function RoundPage({ room, round }: { room: LiveRoom; round: number }): ReactNode {
  const say = useSay();
  const { settings } = room;
  const { data: summary, error } = useAppSelector(selectRoundSummary) ?? {};
  const gamesError = useAppSelector(selectRoundGames)?.error;
  return (
    <Page title={room.name}>
      <div className={styles.heading}>
        <h1>
          <bdi>{room.name}</bdi> <span>{say('room.round', { round })}</span>
        </h1>
        <BackToRoom />
      </div>
      <ProblemAlert problem={error ?? gamesError} />
      {summary && settings.game === 'battleship' && <FirstShots rules={settings.rules} summary={summary} />}
      <div className={cards.cards}>
        <Spread settings={settings} />
        <Games room={room} round={round} />
      </div>
    </Page>
  );
}
