import type { ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { dateText } from '../../../lib/dates';
import { matchesApi, type MatchNews } from '../../../store/api/matches';
import { paths } from '../../../store/routes';
import styles from '../../shared/page/cards.module.less';
import { hrefOf } from '../../shared/routing/routing';

const NEWS: Record<MatchNews, string> = {
  won: 'You won',
  lost: 'You lost',
  inviting: 'Nobody has joined yet',
  placing: 'Place your fleet',
  ownTurn: 'Your turn',
  enemyTurn: 'Their turn',
  unanswered: 'The server did not answer',
};

export function LiveMatches(): ReactNode {
  // Going from one screen with this list to another would otherwise keep the old news.
  const { data: matches = [] } = matchesApi.useLiveMatchesQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });
  if (matches.length === 0) return null;
  return (
    <Card title="Your matches">
      <ul className={styles.rows}>
        {matches.map(({ id, enemy, news, since }) => (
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
                {NEWS[news]} · {dateText(since)}
              </p>
            </div>
            <ButtonLink variant="soft" href={hrefOf(paths.match(id))}>
              Open
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Card>
  );
}
