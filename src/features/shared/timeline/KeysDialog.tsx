import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../../components/Dialog';
import styles from './KeysDialog.module.less';

const GRID_KEYS = {
  '← ↑ → ↓': 'Move a cell; with Shift, ten',
  'Home End': 'Start or end of the row; with Ctrl, of the board',
};

interface Props {
  unit: string;
  keys: Record<string, string>;
  onClose: () => void;
}

export function KeysDialog({ unit, keys, onClose }: Props): ReactNode {
  const groups = {
    'On the board': { ...GRID_KEYS, ...keys },
    'Anywhere else': {
      '← →': `Previous or next ${unit}`,
      'Home End': `First or last ${unit}`,
      Space: 'Autoplay or pause',
      '?': 'This list',
    },
  };

  return (
    <Dialog title="Keys" onClose={onClose}>
      {Object.entries(groups).map(([place, group]) => (
        <Fragment key={place}>
          <h3>{place}</h3>
          <dl className={styles.keys}>
            {Object.entries(group).map(([names, effect]) => (
              <Fragment key={names}>
                <dt>
                  {names.split(' ').map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </dt>
                <dd>{effect}</dd>
              </Fragment>
            ))}
          </dl>
        </Fragment>
      ))}
    </Dialog>
  );
}
