import { useState, type ReactNode } from 'react';
import { Alert } from '../../components/Alert';
import { Card } from '../../components/Card';
import { Choice } from '../../components/Choice';
import { Graph } from '../../components/Graph';
import { counted } from '../../lib/words';
import type { Library, ListedGame } from '../../services/library/types';
import { accuracyText, dateText, scoreText } from './describeGame';
import styles from './Statistics.module.less';
import { isAssisted, meanOf, tallyByMode } from './tally';
import { useLibraryQuery } from './useLibraryQuery';

const GRAPHED_GAMES = 100;
/** So that the first few games are bars, not slabs. */
const LEAST_GRAPH_WIDTH = 20;

const KINDS = { battleship: 'Battleship', minesweeper: 'Minesweeper' };

interface Props {
  kind: ListedGame['kind'];
  /** Latest first. */
  games: ListedGame[];
}

function TallyTable({ kind, games }: Props): ReactNode {
  const unit = kind === 'battleship' ? 'shots' : 'time';
  const shown = (score: number | null): string => (score === null ? '–' : scoreText(kind, score));
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {['Mode', 'Games', 'Wins', `Best ${unit}`, `Mean ${unit}`].map((heading) => (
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
            <td>{count}</td>
            <td>{wins ?? '–'}</td>
            <td>{shown(best)}</td>
            <td>{shown(mean)}</td>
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
  const mean = meanOf(accuracies);
  if (mean === null) return null;
  const caption = `Accuracy over your last ${counted(reviewed.length, 'game')}: ${accuracyText(mean)} on average`;
  return (
    <figure className={styles.figure}>
      <figcaption>{caption}</figcaption>
      <Graph
        label={`Accuracy, oldest first: ${accuracies.map(accuracyText).join(', ')}`}
        bars={accuracies.map((accuracy) => ({ value: accuracy / 100, reference: 1, tone: 'success' }))}
        total={Math.max(LEAST_GRAPH_WIDTH, accuracies.length)}
      />
      <p>Since {dateText(reviewed[0].playedAt)}. A full bar is 100%.</p>
    </figure>
  );
}

const listAll = (library: Library): ReturnType<Library['listAll']> => library.listAll();

export function Statistics(): ReactNode {
  const all = useLibraryQuery(listAll);
  const [group, setGroup] = useState<'unaided' | 'assisted'>('unaided');
  if (!all) return null;
  if (!all.ok) return <Alert>{all.error.message}</Alert>;

  const games = all.value.filter(
    (game) => game.status !== 'playing' && isAssisted(game) === (group === 'assisted'),
  );
  return (
    <>
      <Choice
        label="Games to count"
        options={{ unaided: 'Unaided', assisted: 'Practice and hinted' }}
        value={group}
        onChange={setGroup}
      />
      {games.length === 0 && <p>No such game is finished yet. Finish one, and it is counted here.</p>}
      {(Object.keys(KINDS) as Props['kind'][]).map((kind) => {
        const ofKind = games.filter((game) => game.kind === kind);
        return (
          ofKind.length > 0 && (
            <Card key={kind} title={KINDS[kind]} aside={counted(ofKind.length, 'game')}>
              <TallyTable kind={kind} games={ofKind} />
              <AccuracyGraph games={ofKind} />
            </Card>
          )
        );
      })}
    </>
  );
}
