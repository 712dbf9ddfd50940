import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog } from '@/components/Dialog';
import { Sentence, useSay } from '@/components/Words';
import { LiveMatches } from '@/features/battleship/match/LiveMatches';
import styles from '@/features/shared/page/cards.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import type { ServerSummary } from '@/formats/api/games';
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
    <Card title={say('serverGames.title')}>
      <ul className={styles.rows}>
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <div>
              <b dir="auto">{gameName(say, game)}</b>
              <p className={styles.note}>
                {say('serverGames.moves', { count: game.moveCount })} ·{' '}
                {say('figure.moment', { time: game.playedAt })}
              </p>
            </div>
            <ButtonLink variant="soft" href={hrefOf(paths.game(game.id))}>
              {say('serverGames.continue')}
            </ButtonLink>
            <IconButton
              icon="close"
              variant="quiet"
              label={say('serverGames.delete', { name: gameName(say, game) })}
              onClick={() => setToDelete(game)}
            />
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(2 * shown + SHOWN_AT_ONCE)}>{say('games.showMore')}</Button>
      )}
      <ProblemAlert problem={problem} />
      {toDelete && (
        <ConfirmDialog
          title={say('serverGames.deleteQuestion')}
          answer={say('games.delete')}
          onYes={() => remove(toDelete)}
          onNo={() => setToDelete(null)}
        >
          <Sentence id="serverGames.deleteNote" values={{ name: <bdi>{gameName(say, toDelete)}</bdi> }} />
        </ConfirmDialog>
      )}
    </Card>
  );
}

/** Says that the server has ended this device's session. Its children are more buttons. */
export function SignedOutNotice({ children }: { children?: ReactNode }): ReactNode {
  const say = useSay();
  const email = useAppSelector(selectAccount).lapsedEmail;
  const [staySignedOut] = profileApi.useStaySignedOutMutation();
  if (!email) return null;
  return (
    <Card title={say('signedOut.title')} tone="caution">
      <p role="alert" className={styles.wrapping}>
        <Sentence id="signedOut.note" values={{ email: <bdi>{email}</bdi> }} />
      </p>
      <ButtonRow>
        {children}
        <Button onClick={() => staySignedOut()}>{say('signedOut.stay')}</Button>
      </ButtonRow>
    </Card>
  );
}

/** For the Games screen: what is still being played through the server, and so is not in the library yet. */
export function GamesOnServer(): ReactNode {
  const say = useSay();
  return (
    <>
      <SignedOutNotice>
        <ButtonLink variant="soft" href={hrefOf(paths.profile())}>
          {say('signedOut.signIn')}
        </ButtonLink>
      </SignedOutNotice>
      <SyncProgressBar />
      <LiveMatches />
      <HostedGames />
    </>
  );
}
