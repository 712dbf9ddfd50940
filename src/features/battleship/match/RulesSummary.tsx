import type { ReactNode } from 'react';
import { counted } from '../../../lib/words';
import type { Announce, Rules } from '../../../rules/battleship/types';
import styles from '../../shared/page/cards.module.less';
import { FleetList } from '../board/FleetList';

const ANNOUNCING: Record<Announce, string> = {
  outline: 'A sunk ship is named and shown.',
  name: 'A sunk ship is only named.',
  hits: 'Every hit names its ship.',
};

function firingOf({ salvo, shootAgain }: Rules): string {
  if (salvo) return 'Salvo: a shot for each ship afloat.';
  return shootAgain ? 'A hit earns another shot.' : 'One shot a turn.';
}

export function RulesSummary({ rules }: { rules: Rules }): ReactNode {
  const { width, height, ships, touching, announce } = rules;
  return (
    <>
      <p className={styles.note}>
        {width}×{height} with {counted(ships.length, 'ship')}, which {touching ? 'may' : 'may not'} touch.{' '}
        {firingOf(rules)} {ANNOUNCING[announce]}
      </p>
      <FleetList label="Ships" ships={ships} named />
    </>
  );
}
