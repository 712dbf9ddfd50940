import type { ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { Emblem } from '@/features/battleship/campaign/Emblem';
import { useDailyRecord, useToday } from '@/features/battleship/daily/dailyRecord';
import { Tile } from '@/features/shared/page/Tile';
import { forSolo } from '@/rules/battleship/presets';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { nextOf, standingsOf } from '@/store/battleship/campaign';
import { gameChosen } from '@/store/battleship/start';
import { practiceApi, queueOf, sourceKey } from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import styles from './Ways.module.less';

export function CampaignTile({ games }: { games: readonly ListedGame[] }): ReactNode {
  const say = useSay();
  const standings = standingsOf(games);
  const next = nextOf(standings);
  return (
    <Tile
      banner
      icon={<Emblem id={next?.id ?? 'admiral'} />}
      name={next ? say('campaign.next', { name: say(`level.${next.id}`) }) : say('campaign.title')}
      about={
        next
          ? say('campaign.place', { place: standings.indexOf(next) + 1, all: standings.length })
          : say('campaign.allBeaten')
      }
      to={paths.campaign()}
    />
  );
}

/** Leads to today's puzzle, and once that is over to the calendar. */
function DailyTile({ games }: { games: readonly ListedGame[] }): ReactNode {
  const say = useSay();
  const today = useToday();
  const { streak, isOver } = useDailyRecord(games, today);
  const about =
    streak > 0 ? (
      <>
        <em data-tone="caution">{say('home.streak', { days: streak })}</em> ·{' '}
        {isOver ? say('home.streakDone') : say('home.streakToPlay')}
      </>
    ) : isOver ? (
      say('home.dailyDone')
    ) : (
      say('home.dailyAbout')
    );
  return (
    <Tile
      icon="calendar"
      name={say('home.daily')}
      about={about}
      to={isOver ? paths.calendar() : paths.daily()}
    />
  );
}

/** It counts what the player got wrong. A lesson that was never tried is nothing to catch up with. */
function PracticeTile(): ReactNode {
  const say = useSay();
  const today = useToday();
  const { data: history } = practiceApi.usePracticeHistoryQuery();
  const { data: games = [], isLoading } = libraryApi.useAllGamesQuery();
  const waiting =
    history &&
    !isLoading &&
    queueOf(games, history, today).filter((source) => 'gameId' in source || sourceKey(source) in history)
      .length;
  const about = waiting ? (
    <em data-tone="success">{say('home.waiting', { positions: waiting })}</em>
  ) : (
    say('home.practiceAbout')
  );
  return <Tile icon="star" name={say('home.practice')} about={about} to={paths.practice()} />;
}

/** Every way to play but against the computer. */
export function WaysToPlay({ games }: { games: readonly ListedGame[] }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules } = useAppSelector(selectSettings);
  const start = (mode: 'solo' | 'hotseat') => (): void =>
    void dispatch(gameChosen({ mode, rules: mode === 'solo' ? forSolo(rules) : rules }));
  return (
    <div role="group" aria-label={say('home.ways')} className={styles.ways}>
      <Tile icon="target" name={say('home.solo')} about={say('home.soloAbout')} to={start('solo')} />
      <DailyTile games={games} />
      <PracticeTile />
      <Tile icon="link" name={say('home.friend')} about={say('home.friendAbout')} to={paths.newMatch()} />
      <Tile
        icon="people"
        name={say('home.twoPlayers')}
        about={say('home.twoPlayersAbout')}
        to={start('hotseat')}
      />
      <Tile
        icon="flag"
        name={say('home.minesweeper')}
        about={say('home.minesweeperAbout')}
        to={paths.minesweeper()}
      />
    </div>
  );
}
