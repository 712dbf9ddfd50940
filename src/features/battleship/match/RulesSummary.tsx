import type { ReactNode } from 'react';
import { FleetList } from '@/features/battleship/board/FleetList';
import styles from '@/features/shared/page/cards.module.less';
import type { TimeLimit } from '@/formats/api/client';
import { counted } from '@/lib/words';
import type { Announce, Rules } from '@/rules/battleship/types';

const ANNOUNCING: Record<Announce, string> = {
  outline: 'A sunk ship is named and shown.',
  name: 'A sunk ship is only named.',
  hits: 'Every hit names its ship.',
};

function firingOf(salvo: boolean, shootAgain: boolean): string {
  if (salvo) return 'Salvo: a shot for each ship afloat.';
  return shootAgain ? 'A hit earns another shot.' : 'One shot a turn.';
}

const TIME_LIMIT_NAMES: Record<TimeLimit, string> = {
  30: '30 seconds',
  120: '2 minutes',
  86_400: '1 day',
};

export function RulesSummary({ rules, timeLimit }: { rules: Rules; timeLimit: TimeLimit | null }): ReactNode {
  const { width, height, ships, touching, announce, salvo, shootAgain, ...untold } = rules;
  // A friend must be told of every rule before joining.
  untold satisfies Record<string, never>;
  return (
    <>
      <p className={styles.note}>
        {width}×{height} with {counted(ships.length, 'ship')}, which {touching ? 'may' : 'may not'} touch.{' '}
        {firingOf(salvo, shootAgain)} {ANNOUNCING[announce]}
      </p>
      {timeLimit && (
        <p className={styles.note}>
          You have <b>{TIME_LIMIT_NAMES[timeLimit]}</b> to place your fleet, and the same for each move. The
          clock starts when the friend joins, and whoever runs out of time loses.
        </p>
      )}
      <FleetList label="Ships" ships={ships} named />
    </>
  );
}
