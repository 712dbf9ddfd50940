import { useCallback, type ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { Card } from '../../../components/Card';
import type { MatchView } from '../../../formats/api/matches';
import { dateText } from '../../../lib/dates';
import { ok } from '../../../lib/result';
import type { ServerApi } from '../../../services/api/createServerApi';
import { enemyIn } from '../../../services/api/matchesApi';
import type { SeatNote } from '../../../services/api/seats';
import { useAppDispatch } from '../../../store/hooks';
import { checkMatch } from '../../../store/online/checkMatch';
import type { AppThunk } from '../../../store/types';
import styles from '../../account/Profile.module.less';
import { useServerQuery } from '../../account/useServer';

interface Listed extends SeatNote {
  news: string;
}

function newsOf({ phase, players, seat, toMove, winner }: MatchView): string {
  if (phase === 'over') return winner === seat ? 'You won' : 'You lost';
  if (phase === 'inviting') return 'Nobody has joined yet';
  if (!players[seat].placed) return 'Place your fleet';
  return toMove === seat ? 'Your turn' : 'Their turn';
}

/** A match that ended while the player was away stays listed until they have opened it. */
const listMatch =
  (note: SeatNote): AppThunk<Promise<Listed[]>> =>
  async (dispatch) => {
    const match = await dispatch(checkMatch(note));
    if (match.ok) return [{ ...note, enemy: enemyIn(match.value), news: newsOf(match.value) }];
    return match.error.code === 'not-found' ? [] : [{ ...note, news: 'The server did not answer' }];
  };

export function LiveMatches(): ReactNode {
  const dispatch = useAppDispatch();
  const [matches] = useServerQuery(
    useCallback(
      async (server: ServerApi) => {
        const live = server.matches.notes().filter(({ standing }) => standing === 'live');
        return ok((await Promise.all(live.map((note) => dispatch(listMatch(note))))).flat());
      },
      [dispatch],
    ),
  );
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
