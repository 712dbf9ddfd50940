import type { ReactNode } from 'react';
import { Hull } from '@/components/Hull';
import { capitalised, counted, isolated } from '@/lib/words';
import styles from './ShipPicker.module.less';
import type { Placing } from './usePlacing';

const LONGEST_DRAWN = 5;

export function ShipPicker({ placing: { rules, draft, selected, select } }: { placing: Placing }): ReactNode {
  return (
    <div role="group" aria-label="Ships" className={styles.picker}>
      {rules.ships.map(({ name, size }, ship) => (
        <button
          key={name}
          type="button"
          aria-pressed={ship === selected}
          onClick={() => select(ship === selected ? null : ship)}
        >
          <Hull
            name={name}
            length={Math.min(size, LONGEST_DRAWN)}
            look={draft[ship] ? 'afloat' : 'revealed'}
          />
          <b>{isolated(capitalised(name))}</b>{' '}
          <small>
            {counted(size, 'cell')}
            <span> · {draft[ship]?.at ?? 'not placed'}</span>
          </small>
        </button>
      ))}
    </div>
  );
}
