import type { ReactNode } from 'react';
import { Status } from '../../../components/Status';
import type { GameStatus } from '../../../store/battleship/narration';
import { useAppSelector } from '../../../store/hooks';

const TONES = { won: 'success', lost: 'danger' } as const;

export function BattleStatus({ result, ...text }: GameStatus & { note?: string | null }): ReactNode {
  const refusal = useAppSelector((state) => state.aim.refusal);
  return <Status {...text} tone={result && TONES[result]} final={result !== undefined} refusal={refusal} />;
}
