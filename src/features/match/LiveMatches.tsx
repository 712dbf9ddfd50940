import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/Button';
import { Card } from '../../components/Card';
import type { MatchView } from '../../formats/api/matches';
import { ok, type Result } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import { enemyIn } from '../../services/api/matchesApi';
import type { SeatNote } from '../../services/api/seats';
import { dateText } from '../games/describeGame';
import styles from '../profile/Profile.module.less';
import { useServerQuery } from '../profile/useServer';

interface Listed extends SeatNote {
  news: string;
}

function newsOf({ phase, players, seat, toMove, winner }: MatchView): string {
  if (phase === 'over') return winner === seat ? 'You won' : 'You lost';
  if (phase === 'inviting') return 'Nobody has joined yet';
  if (!players[seat].placed) return 'Place your fleet';
  return toMove === seat ? 'Your turn' : 'Their turn';
}

/** A match that ended while the player was away stays listed until they have seen it, which also saves it. */
async function askMatches({ matches }: ServerApi): Promise<Result<Listed[]>> {
  async function ask(note: SeatNote): Promise<Listed[]> {
    const match = await matches.read(note.id);
    if (match.ok) return [{ ...note, enemy: enemyIn(match.value), news: newsOf(match.value) }];
    if (match.error.code !== 'not-found') return [{ ...note, news: 'The server did not answer' }];
    matches.amend(note.id, { standing: 'over' });
    return [];
  }
  const live = matches.notes().filter(({ standing }) => standing === 'live');
  return ok((await Promise.all(live.map(ask))).flat());
}

export function LiveMatches(): ReactNode {
  const [matches] = useServerQuery(askMatches);
  if (!matches?.ok || matches.value.length === 0) return null;
  return (
    <Card title="Your matches">
      <ul className={styles.rows}>
        {matches.value.map(({ id, enemy, news, since }) => (
          <li key={id}>
            <div>
              <b>
                {enemy ? (
                  <>
                    Against <bdi>{enemy}</bdi>
                  </>
                ) : (
                  'Invitation'
                )}
              </b>
              <p className={styles.note}>
                {news} · {dateText(since)}
              </p>
            </div>
            <ButtonLink variant="soft" href={`#/match/${id}`}>
              Open
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Card>
  );
}
