import type { ReactNode } from 'react';
import { Button, ButtonLink, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import styles from '@/features/shared/page/cards.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { dateText } from '@/lib/dates';
import { matchesApi, type MatchNews } from '@/store/api/matches';
import { paths } from '@/store/routes';

const NEWS: Record<MatchNews, string> = {
  won: 'You won',
  lost: 'You lost',
  inviting: 'Nobody has joined yet',
  placing: 'Place your fleet',
  ownTurn: 'Your turn',
  enemyTurn: 'Their turn',
  rematch: 'Offers a rematch',
  offered: 'Has yet to take up the rematch',
  accepted: 'The rematch starts when they come back',
  declined: 'The rematch is off',
  unanswered: 'The server did not answer',
};

const WAITING: MatchNews[] = ['rematch', 'placing', 'ownTurn'];

const LOOK_AGAIN_MS = 20_000;

function OfferButtons({ id }: { id: string }): ReactNode {
  const [rematch, { isLoading, error }] = matchesApi.useRematchMutation();
  const [decline] = matchesApi.useDeclineRematchMutation();
  return (
    <>
      <Button variant="soft" onClick={() => isLoading || rematch(id)}>
        {error ? 'Try again' : 'Rematch'}
      </Button>
      <IconButton icon="close" label="No, thanks" variant="quiet" onClick={() => decline(id)} />
    </>
  );
}

/** The matches that this browser has a seat in. The home page shows only those that wait for the player. */
export function LiveMatches({ waitingOnly }: { waitingOnly?: boolean }): ReactNode {
  // Going from one screen with this list to another would otherwise keep the old news.
  const { data = [] } = matchesApi.useLiveMatchesQuery(undefined, {
    refetchOnMountOrArgChange: true,
    pollingInterval: LOOK_AGAIN_MS,
  });
  const matches = data.filter(({ news }) => !waitingOnly || WAITING.includes(news));
  if (matches.length === 0) return null;
  return (
    <Card title={waitingOnly ? 'Waiting for you' : 'Your matches'}>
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
              <p className={styles.note}>{waitingOnly ? NEWS[news] : `${NEWS[news]} · ${dateText(since)}`}</p>
            </div>
            {news === 'rematch' ? (
              <OfferButtons id={id} />
            ) : (
              <ButtonLink variant="soft" href={hrefOf(paths.match(id))}>
                Open
              </ButtonLink>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
