import type { ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { percent } from '@/lib/words';
import type { ListedGame } from '@/services/library/types';
import { modeOf, scoreText } from './describeGame';
import styles from './Statistics.module.less';
import { bestScore, bestSpeed, groupByMode, isImported, isWon, meanScore, streaksOf } from './tally';

/** A figure from the games of one mode, or `null` if they give none. */
type Column = (games: ListedGame[]) => string | number | null;

interface Props {
  /** Latest first. */
  games: ListedGame[];
}

/** A line for each mode. */
function Table({
  games,
  title = 'Mode',
  columns,
}: Props & { title?: string; columns: Record<string, Column> }): ReactNode {
  const say = useSay();
  if (games.length === 0) return null;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {[title, ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groupByMode(games).map((group) => (
          <tr key={group[0].id}>
            <th scope="row">{modeOf(say, group[0])}</th>
            {Object.entries(columns).map(([heading, figureOf]) => (
              <td key={heading} data-heading={heading}>
                {figureOf(group) ?? '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const scoreColumn =
  (scoreOf: (games: ListedGame[]) => number | null): Column =>
  (games) => {
    const score = scoreOf(games);
    return score === null ? null : scoreText(games[0].kind, score);
  };

const [best, mean] = [bestScore, meanScore].map(scoreColumn);
const count: Column = (games) => games.length;
const speed: Column = (games) => bestSpeed(games)?.toFixed(2) ?? null;
const winCount = (games: ListedGame[]): number => games.filter(isWon).length;

const BATTLES: Record<string, Column> = {
  Games: count,
  // With both players at this device, a win is nobody's in particular.
  Wins: (games) => (games[0].mode === 'hotseat' ? null : winCount(games)),
  'Best shots': best,
  'Mean shots': mean,
};

const RESULTS: Record<string, Column> = {
  Games: count,
  Wins: winCount,
  'Win rate': (games) => percent(winCount(games) / games.length),
};

const STREAKS: Record<string, Column> = {
  'Streak now': (games) => streaksOf(games).current,
  'Best streak': (games) => streaksOf(games).best,
};

const TIMES = { 'Best time': best, 'Mean time': mean, 'Best 3BV/s': speed };
const NO_FLAGS = { Wins: count, 'Best time': best, 'Best 3BV/s': speed };

export const BattleTable = ({ games }: Props): ReactNode => <Table games={games} columns={BATTLES} />;

/** Players keep the replays that they choose to, so a run of those is no streak. */
export function MinefieldTables({ games }: Props): ReactNode {
  const wins = games.filter(isWon);
  return (
    <>
      <Table games={games} title="Results" columns={RESULTS} />
      <Table games={wins} title="Times" columns={TIMES} />
      <Table games={wins.filter((game) => game.flagless)} title="With no flags" columns={NO_FLAGS} />
      {!games.some(isImported) && <Table games={games} title="Wins in a row" columns={STREAKS} />}
    </>
  );
}
