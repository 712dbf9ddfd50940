import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Hull } from '@/components/Hull';
import { Stats } from '@/components/Stats';
import { classNames } from '@/components/styling';
import { FleetList } from '@/features/battleship/board/FleetList';
import marks from '@/features/battleship/board/marks.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { totalLives } from '@/rules/battleship/fleetRules';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import styles from './HowToPlay.module.less';

const Swatch = ({ mark, children }: { mark?: string; children?: ReactNode }): ReactNode => (
  <span className={styles.swatch}>
    {children}
    <i className={mark} />
  </span>
);

function Legend(): ReactNode {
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
        <Swatch mark={marks.water} /> No ship here
      </li>
      <li>
        <Swatch /> Not fired at
      </li>
    </ul>
  );
}

/** What the chosen rules put on the water. */
export function Briefing(): ReactNode {
  const { width, height, ships } = useAppSelector(selectSettings).rules;
  return (
    <div className={styles.briefing}>
      <Stats figures={{ board: `${width}×${height}`, ships: ships.length, lives: totalLives(ships) }} />
      <FleetList label="Ships" ships={ships} named sized />
    </div>
  );
}

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <ol className={styles.steps}>
        <li>
          <b>Hide your ships.</b> Your enemy hides the same fleet.
        </li>
        <li>
          <b>Take turns to fire at a cell.</b> Each hit takes one life, and a ship sinks when all its cells
          are hit. Sink the whole fleet to win.
        </li>
        <li>
          <b>Look back.</b> Drag the slider to rewind at any time. After the game, Review shows where a better
          shot was.
        </li>
      </ol>
      <Briefing />
      <Legend />
      <ButtonLink href={hrefOf(paths.sample())}>Try it on the sample layout</ButtonLink>
    </Dialog>
  );
}
