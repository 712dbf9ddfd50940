import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { LiveMatches } from '@/features/battleship/match/LiveMatches';
import styles from '@/features/shared/page/cards.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import type { ServerSummary } from '@/formats/api/games';
import { dateText } from '@/lib/dates';
import { counted } from '@/lib/words';
import { selectAccount } from '@/store/account';
import { profileApi } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { gameName } from '@/words/names';
import { SyncProgressBar } from './SyncCard';

const SHOWN_AT_ONCE = 5;

/** Unfinished games whose fleet or mines only the server knows. They join the library when they end. */
export function HostedGames(): ReactNode {
  const say = useSay();
  const games = useAppSelector(selectAccount).sync.hostedGames;
  const [deleteGame, { error: problem }] = profileApi.useDeleteHostedGameMutation();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [toDelete, setToDelete] = useState<ServerSummary | null>(null);
  if (games.length === 0) return null;

  function remove({ id }: ServerSummary): void {
    setToDelete(null);
    void deleteGame(id);
  }

  return (
    <Card title="In play on the server">
      <ul className={styles.rows}>
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <div>
              <b dir="auto">{gameName(say, game)}</b>
              <p className={styles.note}>
                {counted(game.moveCount, 'move')} · {dateText(game.playedAt)}
              </p>
            </div>
            <ButtonLink variant="soft" href={hrefOf(paths.game(game.id))}>
              Continue
            </ButtonLink>
            <IconButton
              icon="close"
              variant="quiet"
              label={`Delete ${gameName(say, game)}`}
              onClick={() => setToDelete(game)}
            />
          </li>
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(2 * shown + SHOWN_AT_ONCE)}>Show more</Button>}
      <ProblemAlert problem={problem} />
      {toDelete && (
        <ConfirmDialog
          title="Delete this game?"
          answer="Delete"
          onYes={() => remove(toDelete)}
          onNo={() => setToDelete(null)}
        >
          <bdi>{gameName(say, toDelete)}</bdi> is only on the server, so this cannot be undone.
        </ConfirmDialog>
      )}
    </Card>
  );
}

/** Says that the server has ended this device's session. Its children are more buttons. */
export function LapseNotice({ children }: { children?: ReactNode }): ReactNode {
  const email = useAppSelector(selectAccount).lapsedEmail;
  const [staySignedOut] = profileApi.useStaySignedOutMutation();
  if (!email) return null;
  return (
    <Card title="This device was signed out" tone="caution">
      <p role="alert" className={styles.wrapping}>
        Its games are safe here, but no longer follow <bdi>{email}</bdi>. Sign in again and they will catch
        up.
      </p>
      <ButtonRow>
        {children}
        <Button onClick={() => staySignedOut()}>Stay signed out</Button>
      </ButtonRow>
    </Card>
  );
}

/** For the Games screen: what is still being played through the server, and so is not in the library yet. */
export const GamesOnServer = (): ReactNode => (
  <>
    <LapseNotice>
      <ButtonLink variant="soft" href={hrefOf(paths.profile())}>
        Sign in again
      </ButtonLink>
    </LapseNotice>
    <SyncProgressBar />
    <LiveMatches />
    <HostedGames />
  </>
);
