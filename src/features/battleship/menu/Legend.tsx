import type { ReactNode } from 'react';
import { classNames } from '../../../components/classNames';
import { Hull } from '../../../components/Hull';
import marks from '../board/marks.module.less';
import styles from './Legend.module.less';

const Swatch = ({ mark, children }: { mark?: string; children?: ReactNode }): ReactNode => (
  <span className={styles.swatch}>
    {children}
    <i className={mark} />
  </span>
);

export function Legend(): ReactNode {
  return (
    <ul className={styles.legend} aria-label="Legend">
      <li>
        <Swatch mark={marks.miss} /> Miss
      </li>
      <li>
        <Swatch mark={marks.hit} /> Hit
      </li>
      <li>
        <Swatch mark={marks.sunk}>
          <Hull length={1} look="sunk" />
        </Swatch>
        Sunk
      </li>
      <li>
        <Swatch>
          <Hull length={1} look="afloat" />
        </Swatch>
        Your ship
      </li>
      <li>
        <Swatch mark={marks.targeted} /> Target
      </li>
      <li>
        <Swatch mark={classNames(marks.miss, marks.latest)} /> Last shot
      </li>
      <li>
        <Swatch mark={marks.water} /> Known water
      </li>
      <li>
        <Swatch /> Unknown
      </li>
    </ul>
  );
}
