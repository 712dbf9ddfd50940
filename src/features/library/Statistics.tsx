import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Card } from '@/components/Card';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { playerLabel, scoutingPathOf } from '@/features/battleship/scouting/players';
import { hrefOf } from '@/features/shared/routing/routing';
import { teamId, type PlayerId } from '@/formats/record/hiders';
import { isAssisted } from '@/formats/record/summarise';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { awaitsReview } from '@/store/game/reviewQueue';
import { durationText, percentText } from '@/words/figures';
import type { Say } from '@/words/words';
import { modeOf } from './describeGame';
import {
  bestScore,
  bestSpeed,
  groupByMode,
  isCounted,
  isImported,
  isWon,
  meanScore,
  streaksOf,
} from './gameFigures';
import styles from './Statistics.module.less';
import { AccuracyGraph, ShotsLost } from './StatisticsGraphs';

const SECTIONS = {
  battleship: (game) => game.kind === 'battleship' && !isImported(game),
  minesweeper: (game) => game.kind === 'minesweeper' && !isImported(game),
  imported: (game) => game.kind === 'minesweeper' && isImported(game) && !game.shared,
  sharedBattleship: (game) => game.kind === 'battleship' && Boolean(game.shared),
  sharedMinesweeper: (game) => game.kind === 'minesweeper' && Boolean(game.shared),
} satisfies Record<string, (game: ListedGame) => boolean>;

type SectionName = keyof typeof SECTIONS;

interface Props {
  /** Latest first. */
  games: ListedGame[];
}

/** The games of one mode, or those of one opponent. */
interface Line extends Props {
  key: string;
  heading: ReactNode;
  opponent?: PlayerId;
}

type Column = (say: Say, games: ListedGame[], opponent?: PlayerId) => string | null;

const count = (say: Say, count: number): string => say('statistics.count', { count });
const winCount = (games: ListedGame[]): number => games.filter(isWon).length;

/** Of two players at this device, neither is known to be you. */
const yoursOf = (games: ListedGame[]): ListedGame[] => games.filter(({ mode }) => mode !== 'hotseat');

const isWonBy = (opponent: PlayerId | undefined, { mode, teams, winner = 0, status }: ListedGame): boolean =>
  mode === 'hotseat' ? teamId(teams![winner].name) === opponent : status === 'lost';

const shots = (say: Say, shots: number | null): string | null =>
  shots === null ? null : say('statistics.shots', { shots });
const time = (say: Say, time: number | null): string | null =>
  time === null ? null : durationText(say, time, 'tenths');

const yourWins: Column = (say, games) =>
  yoursOf(games).length > 0 ? count(say, winCount(yoursOf(games))) : null;

/** Each gives a figure from the games of one line, or `null` if they give none. */
const COLUMNS = {
  games: (say, games) => count(say, games.length),
  wins: yourWins,
  yourWins,
  theirWins: (say, games, opponent) => count(say, games.filter((game) => isWonBy(opponent, game)).length),
  winRate: (say, games) => percentText(say, winCount(games) / games.length),
  bestShots: (say, games) => shots(say, bestScore(games)),
  meanShots: (say, games) => shots(say, meanScore(games)),
  yourShots: (say, games) => shots(say, meanScore(yoursOf(games))),
  bestTime: (say, games) => time(say, bestScore(games)),
  meanTime: (say, games) => time(say, meanScore(games)),
  bestSpeed(say, games) {
    const speed = bestSpeed(games);
    return speed === null ? null : say('fieldScore.speedFigure', { speed });
  },
  streak: (say, games) => count(say, streaksOf(games).current),
  bestStreak: (say, games) => count(say, streaksOf(games).best),
} satisfies Record<string, Column>;

const TABLES = {
  battles: ['games', 'wins', 'bestShots', 'meanShots'],
  opponents: ['games', 'yourWins', 'theirWins', 'yourShots'],
  results: ['games', 'wins', 'winRate'],
  times: ['bestTime', 'meanTime', 'bestSpeed'],
  noFlags: ['wins', 'bestTime', 'bestSpeed'],
  streaks: ['streak', 'bestStreak'],
} as const;

type TableName = keyof typeof TABLES;

function Lines({ name, lines }: { name: TableName; lines: Line[] }): ReactNode {
  const say = useSay();
  if (lines.length === 0) return null;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{say(`statistics.table.${name}`)}</th>
          {TABLES[name].map((column) => (
            <th key={column} scope="col">
              {say(`statistics.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ key, heading, games, opponent }) => (
          <tr key={key}>
            <th scope="row">{heading}</th>
            {TABLES[name].map((column) => (
              <td key={column} data-heading={say(`statistics.column.${column}`)}>
                {COLUMNS[column](say, games, opponent) ?? '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A line for each mode. */
function Table({ name, games }: Props & { name: TableName }): ReactNode {
  const say = useSay();
  const lines = groupByMode(games).map((group) => ({
    key: group[0].id,
    heading: modeOf(say, group[0]),
    games: group,
  }));
  return <Lines name={name} lines={lines} />;
}

/** A line for each opponent, whose name leads to Scouting. */
function OpponentTable({ games }: Props): ReactNode {
  const say = useSay();
  const { data: everyone = [] } = libraryApi.useKnownPlayersQuery();
  const byId = new Map(games.map((game) => [game.id, game]));
  const lines = everyone.flatMap((known): Line | [] => {
    const theirs = known.gameIds.flatMap((id) => byId.get(id) ?? []);
    if (!known.player || theirs.length === 0) return [];
    const key = scoutingPathOf(known);
    return {
      key,
      heading: <a href={hrefOf(key)}>{playerLabel(say, known)}</a>,
      games: theirs,
      opponent: known.id,
    };
  });
  return <Lines name="opponents" lines={lines} />;
}

/** Players keep the replays that they choose to, so a run of those is no streak. */
function MinefieldTables({ games }: Props): ReactNode {
  const wins = games.filter(isWon);
  return (
    <>
      <Table games={games} name="results" />
      <Table games={wins} name="times" />
      <Table games={wins.filter((game) => game.flagless)} name="noFlags" />
      {!games.some(isImported) && <Table games={games} name="streaks" />}
    </>
  );
}

function Section({ name, games }: Props & { name: SectionName }): ReactNode {
  const say = useSay();
  if (games.length === 0) return null;
  const abandoned = games.filter((game) => game.abandoned).length;
  return (
    <Card
      title={say(`statistics.section.${name}`)}
      aside={say(abandoned > 0 ? 'statistics.gamesAndAbandoned' : 'statistics.games', {
        count: games.length,
        abandoned,
      })}
    >
      {games[0].kind === 'battleship' ? (
        <>
          <Table games={games} name="battles" />
          <OpponentTable games={games} />
          {!games[0].shared && <ShotsLost games={games} />}
        </>
      ) : (
        <>
          <MinefieldTables games={games} />
          {!games[0].shared && <AccuracyGraph games={games} />}
        </>
      )}
    </Card>
  );
}

export function Statistics(): ReactNode {
  const say = useSay();
  const { data: all, error } = libraryApi.useCountedGamesQuery();
  const [assisted, setAssisted] = useState(false);
  if (error) return <ProblemAlert problem={error} />;
  if (!all) return null;

  const games = all.filter((game) => isCounted(game) && isAssisted(game) === assisted);
  const unreviewed = games.filter(awaitsReview).length;
  return (
    <>
      <Switch label={say('statistics.assisted')} checked={assisted} onChange={setAssisted} />
      {unreviewed > 0 && <p>{say('statistics.rating', { count: unreviewed })}</p>}
      {games.length === 0 && <p>{say('statistics.none')}</p>}
      {(Object.keys(SECTIONS) as SectionName[]).map((name) => (
        <Section key={name} name={name} games={games.filter(SECTIONS[name])} />
      ))}
    </>
  );
}
