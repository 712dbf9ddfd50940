import type { CSSProperties, ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { Switch } from '@/components/Switch';
import { Sentence, useSay } from '@/components/Words';
import { FleetList } from '@/features/battleship/board/FleetList';
import { totalLives } from '@/rules/battleship/fleetRules';
import { shipCells } from '@/rules/battleship/placement';
import { enemyOf } from '@/rules/battleship/players';
import { hitsBy, livesOf } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { selectSeats } from '@/store/battleship/board';
import { selectIsBattleOver, selectRules } from '@/store/battleship/selectors';
import { selectShowsHiddenShips, selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { revealSwitched } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';
import styles from './FleetStatus.module.less';

// One side's standing at the step on screen.

export function FleetStatus({ seat, named }: { seat: Seat; named?: boolean }): ReactNode {
  const say = useSay();
  const { rules, waters, layouts, solo } = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  const own = useAppSelector(selectViewer) === seat;
  const isFromLink = useAppSelector(selectIsFromLink);
  const team = teamName(say, useAppSelector(selectSeats)[seat]);
  const isSunk = (ship: number): boolean => waters[seat].sunkAt[ship] <= step;
  const layout = own ? layouts[seat] : null;
  const hitsOn = (ship: number): number[] | undefined =>
    layout
      ? shipCells(rules, ship, layout[ship]).flatMap((cell, index) =>
          waters[seat].firedAt[cell] <= step ? index : [],
        )
      : undefined;
  return (
    <FleetList
      label={
        isFromLink && !solo
          ? say('battle.teamsShips', { team })
          : say(own ? 'battle.yourShips' : 'battle.enemyShips')
      }
      ships={rules.ships}
      {...{ isSunk, hitsOn, named }}
    />
  );
}

export function Lives({ seat, name }: { seat: Seat; name?: string }): ReactNode {
  const lives = useAppSelector((state) => livesOf(selectView(state), seat, selectStep(state)));
  const { ships } = useAppSelector(selectRules);
  const own = useAppSelector(selectViewer) === seat;
  return (
    <p className={styles.lives}>
      {name && <b dir="auto">{name}</b>}{' '}
      <i
        className={classNames(styles.pips, own && styles.own)}
        style={{ '--left': lives, '--all': totalLives(ships) } as CSSProperties}
      />
      <span>
        <Sentence id="battle.lives" values={{ lives }} />
      </span>
    </p>
  );
}

/** The hits on a seat's fleet, and who made them. */
export function HitsTaken({ seat }: { seat: Seat }): ReactNode {
  const say = useSay();
  const hits = useAppSelector((state) => hitsBy(selectView(state), enemyOf(seat), selectStep(state)));
  const shooter = useAppSelector(selectSeats)[enemyOf(seat)];
  return <p className={styles.caption}>{say('battle.hitsBy', { hits, team: teamName(say, shooter) })}</p>;
}

export function RevealSwitch(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const over = useAppSelector(selectIsBattleOver);
  const shown = useAppSelector(selectShowsHiddenShips);
  return (
    over && (
      <Switch
        label={say('battle.showShips')}
        checked={shown}
        onChange={(checked) => dispatch(revealSwitched(checked))}
      />
    )
  );
}
