import type { ReactNode } from 'react';
import { ButtonLink, ButtonRow } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Hull } from '@/components/Hull';
import { Stats } from '@/components/Stats';
import { classNames } from '@/components/styling';
import { Sentence, useSay } from '@/components/Words';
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
  const say = useSay();
  return (
    <ul className={styles.legend} aria-label={say('howTo.legend')}>
      <li>
        <Swatch mark={marks.miss} /> {say('howTo.miss')}
      </li>
      <li>
        <Swatch mark={marks.hit} /> {say('howTo.hit')}
      </li>
      <li>
        <Swatch mark={marks.sunk}>
          <Hull length={1} look="sunk" />
        </Swatch>
        {say('howTo.sunk')}
      </li>
      <li>
        <Swatch>
          <Hull length={1} look="afloat" />
        </Swatch>
        {say('howTo.ownShip')}
      </li>
      <li>
        <Swatch mark={marks.targeted} /> {say('howTo.target')}
      </li>
      <li>
        <Swatch mark={classNames(marks.miss, marks.latest)} /> {say('howTo.latest')}
      </li>
      <li>
        <Swatch mark={marks.water} /> {say('howTo.water')}
      </li>
      <li>
        <Swatch /> {say('howTo.unknown')}
      </li>
    </ul>
  );
}

/** What the chosen rules put on the water. */
export function Briefing(): ReactNode {
  const say = useSay();
  const { width, height, ships } = useAppSelector(selectSettings).rules;
  return (
    <div className={styles.briefing}>
      <Stats
        figures={{
          [say('howTo.board')]: say('howTo.size', { width, height }),
          [say('howTo.shipCount')]: ships.length,
          [say('howTo.lives')]: totalLives(ships),
        }}
      />
      <FleetList label={say('fleet.title')} ships={ships} named sized />
    </div>
  );
}

const STEPS = ['howTo.hide', 'howTo.fire', 'howTo.lookBack'] as const;

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  const say = useSay();
  return (
    <Dialog title={say('howTo.title')} onClose={onClose}>
      <ol className={styles.steps}>
        {STEPS.map((id) => (
          <li key={id}>
            <Sentence id={id} values={{}} />
          </li>
        ))}
      </ol>
      <Briefing />
      <Legend />
      <ButtonRow>
        <ButtonLink href={hrefOf(paths.sample())}>{say('howTo.sample')}</ButtonLink>
        <ButtonLink href="battleship.html">{say('howTo.manual')}</ButtonLink>
      </ButtonRow>
    </Dialog>
  );
}
