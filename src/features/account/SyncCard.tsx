import type { ReactNode } from 'react';
import { Alert } from '../../components/Alert';
import { ButtonLink, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import { counted } from '../../lib/words';
import type { SyncStatus } from '../../services/sync/createSync';

function sentenceOf({ state, gameCount, problem }: SyncStatus): string {
  if (state === 'waiting') return `${problem} Play on: your games will catch up by themselves.`;
  if (state !== 'done') return 'Bringing your games up to date…';
  return `${problem ? '' : 'Up to date. '}Your profile holds ${counted(gameCount, 'game')}.`;
}

export function SyncCard({ status }: { status: SyncStatus }): ReactNode {
  return (
    <Card title="Your games">
      <p role="status">{sentenceOf(status)}</p>
      {status.state === 'done' && status.problem && <Alert>A game was left out. {status.problem}</Alert>}
      <ButtonRow>
        <ButtonLink variant="soft" href="#/games">
          See your games
        </ButtonLink>
      </ButtonRow>
    </Card>
  );
}
