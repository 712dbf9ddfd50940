import { useState, type ReactNode } from 'react';
import { Button, ButtonLink, IconButton } from '../../components/Button';
import { Card } from '../../components/Card';
import type { ServerSummary } from '../../formats/api/games';
import { dateText } from '../../lib/dates';
import { counted } from '../../lib/words';
import styles from './Profile.module.less';
import { Question } from './Question';
import { ServerProblem } from './ServerProblem';
import { useServerAction } from './useServer';

const SHOWN_AT_ONCE = 5;

/** Unfinished games whose fleet or mines only the server knows. They join the saved games when they end. */
export function DrawnGames({ games }: { games: ServerSummary[] }): ReactNode {
  const { run, problem } = useServerAction();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [doomed, setDoomed] = useState<ServerSummary | null>(null);
  if (games.length === 0) return null;

  function remove({ id }: ServerSummary): void {
    setDoomed(null);
    void run((server) => server.games.remove(id).finally(server.sync.everything));
  }

  return (
    <Card title="In play on the server">
      <ul className={styles.rows}>
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <div>
              <b dir="auto">{game.name}</b>
              <p className={styles.note}>
                {counted(game.moveCount, 'move')} · {dateText(game.playedAt)}
              </p>
            </div>
            <ButtonLink variant="soft" href={`#/game/${game.id}`}>
              Continue
            </ButtonLink>
            <IconButton
              icon="close"
              variant="quiet"
              label={`Delete ${game.name}`}
              onClick={() => setDoomed(game)}
            />
          </li>
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(2 * shown + SHOWN_AT_ONCE)}>Show more</Button>}
      <ServerProblem problem={problem} />
      {doomed && (
        <Question
          title="Delete this game?"
          answer="Delete"
          onYes={() => remove(doomed)}
          onNo={() => setDoomed(null)}
        >
          <bdi>{doomed.name}</bdi> is only on the server, so this cannot be undone.
        </Question>
      )}
    </Card>
  );
}
