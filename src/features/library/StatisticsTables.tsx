import type { ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { playerLabel, scoutingPathOf } from '@/features/battleship/scouting/players';
import { hrefOf } from '@/features/shared/routing/routing';
import { teamId, type PlayerId } from '@/formats/record/hiders';
import type { KnownPlayer } from '@/formats/record/knownPlayers';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { durationText, percentText } from '@/words/figures';
import type { Say } from '@/words/words';
import { modeOf } from './describeGame';
import { bestScore, bestSpeed, groupByMode, isImported, isWon, meanScore, streaksOf } from './gameFigures';
import styles from './Statistics.module.less';

interface Props {
  /** Latest first. */
  games: ListedGame[];
}

/** The games of one mode, or those of one opponent. */
interface Line extends Props {
  key: string;
  heading: string;
  /** The opponent, if Scouting has a page for them. */
  known?: KnownPlayer;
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
        {lines.map(({ key, heading, games, known }) => (
          <tr key={key}>
            <th scope="row">{known ? <a href={hrefOf(scoutingPathOf(known))}>{heading}</a> : heading}</th>
            {TABLES[name].map((column) => (
              <td key={column} data-heading={say(`statistics.column.${column}`)}>
                {COLUMNS[column](say, games, known?.id) ?? '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A line for each mode. That of a computer opponent leads to its page in Scouting. */
function Table({ name, games, everyone }: Props & { name: TableName; everyone?: KnownPlayer[] }): ReactNode {
  const say = useSay();
  const lines = groupByMode(games).map((group) => {
    const [latest] = group;
    const known = everyone?.find(
      ({ id, gameIds }) => id === latest.level && group.some((game) => gameIds.includes(game.id)),
    );
    return { key: latest.id, heading: modeOf(say, latest), known, games: group };
  });
  return <Lines name={name} lines={lines} />;
}

/** By mode, and then by each person who has been played. */
export function BattleTables({ games }: Props): ReactNode {
  const say = useSay();
  const { data: everyone = [] } = libraryApi.useKnownPlayersQuery();
  const byId = new Map(games.map((game) => [game.id, game]));
  const people = everyone
    .filter(({ player }) => player && !player.level)
    .map((known) => ({
      key: scoutingPathOf(known),
      heading: playerLabel(say, known),
      known,
      games: known.gameIds.flatMap((id) => byId.get(id) ?? []),
    }));
  return (
    <>
      <Table games={games} name="battles" everyone={everyone} />
      <Lines name="opponents" lines={people.filter((line) => line.games.length > 0)} />
    </>
  );
}

/** Players keep the replays that they choose to, so a run of those is no streak. */
export function MinefieldTables({ games }: Props): ReactNode {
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
