import { useState, type ReactNode } from 'react';
import { Alert } from '../../components/Alert';
import { Card } from '../../components/Card';
import { Graph } from '../../components/Graph';
import { Switch } from '../../components/Switch';
import { variantKey } from '../../formats/record/summarise';
import { dateText } from '../../lib/dates';
import { meanOf } from '../../lib/lists';
import { counted, percent } from '../../lib/words';
import type { ListedGame } from '../../services/library/types';
import { libraryApi } from '../../store/api/library';
import { awaitsReview } from '../../store/game/accuracy';
import { modeOf, scoreText } from './describeGame';
import styles from './Statistics.module.less';
import { StatisticsLosses } from './StatisticsLosses';

const GRAPHED_GAMES = 100;
/** So that the first few games are bars, not slabs. */
const LEAST_GRAPH_WIDTH = 20;

const KINDS = { battleship: 'Battleship', minesweeper: 'Minesweeper' };

interface Props {
  kind: ListedGame['kind'];
  /** Latest first. */
  games: ListedGame[];
}

interface Tally {
  mode: string;
  games: number;
  /** `null` where both players are at this device, so that a win is nobody's in particular. */
  wins: number | null;
  /** Of the boards that were cleared, or `null` if none was. */
  best: number | null;
  mean: number | null;
}

const isAssisted = ({ practice, hinted }: ListedGame): boolean => practice || hinted;

function tallyOf(games: ListedGame[]): Tally {
  const scores = games.filter((game) => game.cleared).map((game) => game.score);
  return {
    mode: modeOf(games[0]),
    games: games.length,
    wins: games[0].mode === 'hotseat' ? null : games.filter((game) => game.status === 'won').length,
    best: scores.length > 0 ? scores.reduce((best, score) => Math.min(best, score)) : null,
    mean: scores.length > 0 ? meanOf(scores).mean : null,
  };
}

/** A line for each mode, level and set of rules among finished games of one kind, most played first. */
function tallyByMode(games: readonly ListedGame[]): Tally[] {
  const groups = new Map<string, ListedGame[]>();
  for (const game of games) {
    const key = game.daily ? 'daily' : [game.mode, game.level, variantKey(game.rules)].join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(game);
  }
  return [...groups.values()].map(tallyOf).sort((a, b) => b.games - a.games);
}

function TallyTable({ kind, games }: Props): ReactNode {
  const unit = kind === 'battleship' ? 'shots' : 'time';
  const shown = (score: number | null): string => (score === null ? '–' : scoreText(kind, score));
  const headings = ['Games', 'Wins', `Best ${unit}`, `Mean ${unit}`];
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {['Mode', ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tallyByMode(games).map(({ mode, games: count, wins, best, mean }) => (
          <tr key={mode}>
            <th scope="row">{mode}</th>
            {[count, wins ?? '–', shown(best), shown(mean)].map((figure, column) => (
              <td key={column} data-heading={headings[column]}>
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function AccuracyGraph({ games }: Pick<Props, 'games'>): ReactNode {
  const reviewed = games
    .filter((game) => typeof game.accuracy === 'number')
    .slice(0, GRAPHED_GAMES)
    .reverse();
  const accuracies = reviewed.map((game) => game.accuracy!);
  if (accuracies.length === 0) return null;
  const caption = `Accuracy over time: ${percent(meanOf(accuracies).mean)} on average`;
  return (
    <figure className={styles.figure}>
      <figcaption>{caption}</figcaption>
      <Graph
        label={`Accuracy, oldest first: ${accuracies.map(percent).join(', ')}`}
        bars={accuracies.map((accuracy) => ({ value: accuracy, reference: 1, tone: 'success' }))}
        total={Math.max(LEAST_GRAPH_WIDTH, accuracies.length)}
      />
      <p>A bar a game, since {dateText(reviewed[0].playedAt)}. A full bar is 100%.</p>
    </figure>
  );
}

export function Statistics(): ReactNode {
  const { data: all, error } = libraryApi.useAllGamesQuery();
  const [assisted, setAssisted] = useState(false);
  if (error) return <Alert>{error.message}</Alert>;
  if (!all) return null;

  const games = all.filter((game) => game.status !== 'playing' && isAssisted(game) === assisted);
  const unreviewed = games.filter(awaitsReview).length;
  return (
    <>
      <Switch label="Practice and hinted games instead" checked={assisted} onChange={setAssisted} />
      {unreviewed > 0 && <p>Working out the accuracy of {counted(unreviewed, 'more game')}…</p>}
      {games.length === 0 && <p>No such game is finished yet. Finish one, and it is counted here.</p>}
      {(Object.keys(KINDS) as Props['kind'][]).map((kind) => {
        const ofKind = games.filter((game) => game.kind === kind);
        return (
          ofKind.length > 0 && (
            <Card key={kind} title={KINDS[kind]} aside={counted(ofKind.length, 'game')}>
              <TallyTable kind={kind} games={ofKind} />
              {kind === 'battleship' ? <StatisticsLosses games={ofKind} /> : <AccuracyGraph games={ofKind} />}
            </Card>
          )
        );
      })}
    </>
  );
}
