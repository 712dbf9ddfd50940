import { useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Card } from '@/components/Card';
import { Graph } from '@/components/Graph';
import { Switch } from '@/components/Switch';
import { isAssisted } from '@/formats/record/summarise';
import { dateText } from '@/lib/dates';
import { meanOf } from '@/lib/lists';
import { counted, percent } from '@/lib/words';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { awaitsReview } from '@/store/game/reviewQueue';
import { inEnglish } from '@/words/inEnglish';
import styles from './Statistics.module.less';
import { StatisticsLosses } from './StatisticsLosses';
import { BattleTable, MinefieldTables } from './StatisticsTables';
import { GRAPHED_GAMES, isCounted, isImported } from './tally';

/** So that the first few games are bars, not slabs. */
const LEAST_GRAPH_WIDTH = 20;

const SECTIONS: Record<string, (game: ListedGame) => boolean> = {
  Battleship: (game) => game.kind === 'battleship' && !isImported(game),
  Minesweeper: (game) => game.kind === 'minesweeper' && !isImported(game),
  'Imported replays': (game) => game.kind === 'minesweeper' && isImported(game) && !game.shared,
  'Shared Battleship replays': (game) => game.kind === 'battleship' && Boolean(game.shared),
  'Shared Minesweeper replays': (game) => game.kind === 'minesweeper' && Boolean(game.shared),
};

interface Props {
  /** Latest first. */
  games: ListedGame[];
}

function AccuracyGraph({ games }: Props): ReactNode {
  const reviewed = games
    .filter((game) => typeof game.accuracy === 'number')
    .slice(0, GRAPHED_GAMES)
    .reverse();
  const accuracies = reviewed.map((game) => game.accuracy!);
  if (accuracies.length === 0) return null;
  const caption = `Your choices over time: rated ${percent(meanOf(accuracies).mean)} on average`;
  return (
    <figure className={styles.figure}>
      <figcaption>{caption}</figcaption>
      <Graph
        label={`Ratings, oldest first: ${accuracies.map(percent).join(', ')}`}
        bars={accuracies.map((accuracy) => ({ value: accuracy, reference: 1, tone: 'success' }))}
        total={Math.max(LEAST_GRAPH_WIDTH, accuracies.length)}
      />
      <p>
        A bar a game, since {dateText(reviewed[0].playedAt)}. A full bar is 100%: every cell opened was safe,
        or as good a guess as any.
      </p>
    </figure>
  );
}

function Section({ title, games }: Props & { title: string }): ReactNode {
  if (games.length === 0) return null;
  const abandoned = games.filter((game) => game.abandoned).length;
  return (
    <Card
      title={title}
      aside={counted(games.length, 'game') + (abandoned > 0 ? `, ${abandoned} abandoned` : '')}
    >
      {games[0].kind === 'battleship' ? (
        <>
          <BattleTable games={games} />
          {!games[0].shared && <StatisticsLosses games={games} />}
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
  const { data: all, error } = libraryApi.useCountedGamesQuery();
  const [assisted, setAssisted] = useState(false);
  if (error) return <Alert>{inEnglish(error)}</Alert>;
  if (!all) return null;

  const games = all.filter((game) => isCounted(game) && isAssisted(game) === assisted);
  const unreviewed = games.filter(awaitsReview).length;
  return (
    <>
      <Switch label="Practice and hinted games instead" checked={assisted} onChange={setAssisted} />
      {unreviewed > 0 && <p>Rating the choices in {counted(unreviewed, 'more game')}…</p>}
      {games.length === 0 && <p>No such game is finished yet. Finish one, and it is counted here.</p>}
      {Object.entries(SECTIONS).map(([title, belongs]) => (
        <Section key={title} title={title} games={games.filter(belongs)} />
      ))}
    </>
  );
}
