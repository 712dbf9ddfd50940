import type { ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button, ButtonLink, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import styles from '@/features/shared/page/cards.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { matchesApi, type MatchNews } from '@/store/api/matches';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';

const WAITING: MatchNews[] = ['rematch', 'placing', 'ownTurn'];

const LOOK_AGAIN_MS = 20_000;

/** An offer can be taken back, so the list looks more often while it shows one. */
const LOOK_AT_OFFER_MS = 3000;

/** The matches that this browser has a seat in. The home page shows only those that wait for the player. */
export function LiveMatches({ waitingOnly }: { waitingOnly?: boolean }): ReactNode {
  const say = useSay();
  const { data = [] } = matchesApi.endpoints.liveMatches.useQueryState();
  matchesApi.endpoints.liveMatches.useQuerySubscription(undefined, {
    // Going from one screen with this list to another would otherwise keep the old news.
    refetchOnMountOrArgChange: true,
    pollingInterval: data.some(({ news }) => news === 'rematch') ? LOOK_AT_OFFER_MS : LOOK_AGAIN_MS,
  });
  const [accept, accepting] = matchesApi.useAcceptRematchMutation();
  const [decline] = matchesApi.useDeclineRematchMutation();
  const withdrawn = accepting.data === null && <Alert>{say('matchList.withdrawn')}</Alert>;
  const matches = data.filter(({ news }) => !waitingOnly || WAITING.includes(news));
  if (matches.length === 0) return withdrawn;
  return (
    <Card title={waitingOnly ? say('matchList.waiting') : say('matchList.title')}>
      {withdrawn}
      <ul className={styles.rows}>
        {matches.map(({ id, enemy, news, since }) => (
          <li key={id}>
            <div>
              <b>
                {enemy
                  ? say('matchList.against', { team: teamName(say, { name: enemy }) })
                  : say('join.title')}
              </b>
              <p className={styles.note}>
                {say(`matchList.news.${news}`)}
                {!waitingOnly && ` · ${say('figure.moment', { time: since })}`}
              </p>
            </div>
            {news === 'rematch' ? (
              <>
                <Button variant="soft" onClick={() => accepting.isLoading || accept(id)}>
                  {say(
                    accepting.isError && accepting.originalArgs === id ? 'match.tryAgain' : 'rematch.button',
                  )}
                </Button>
                <IconButton
                  icon="close"
                  label={say('matchList.decline')}
                  variant="quiet"
                  onClick={() => decline(id)}
                />
              </>
            ) : (
              <ButtonLink variant="soft" href={hrefOf(paths.match(id))}>
                {say('matchList.open')}
              </ButtonLink>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
