import { createSelector } from '@reduxjs/toolkit';
import type { CSSProperties, ReactNode } from 'react';
import { shallowEqual } from 'react-redux';
import { classNames } from '@/components/styling';
import { Switch } from '@/components/Switch';
import { Sentence, useSay } from '@/components/Words';
import { FleetList } from '@/features/battleship/board/FleetList';
import { totalLives } from '@/rules/battleship/fleetRules';
import { shipCells } from '@/rules/battleship/placement';
import { enemyOf } from '@/rules/battleship/players';
import { hitsBy, livesOf } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { selectBoard, selectSeats } from '@/store/battleship/board';
import { selectIsBattleOver, selectRules } from '@/store/battleship/selectors';
import { selectShowsHiddenShips, selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { revealSwitched } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { teamName } from '@/words/names';
import styles from './FleetStatus.module.less';

// One side's standing at the step on screen.

function selectSunkShips(state: RootState, seat: Seat): boolean[] {
  const step = selectStep(state);
  return selectView(state).waters[seat].sunkAt.map((sunkAt) => sunkAt <= step);
}

const selectOwnHitCells = createSelector(
  [selectView, selectStep, (state: RootState) => selectViewer(state) ?? 0],
  ({ rules, layouts, waters }, step, seat) =>
    layouts[seat]?.map((placement, ship) =>
      shipCells(rules, ship, placement).flatMap((cell, index) =>
        waters[seat].firedAt[cell] <= step ? index : [],
      ),
    ),
  LATEST_ONLY,
);

export function FleetStatus({ seat, named }: { seat: Seat; named?: boolean }): ReactNode {
  const say = useSay();
  const { ships } = useAppSelector(selectRules);
  const { mode, seats } = useAppSelector(selectBoard);
  const own = useAppSelector(selectViewer) === seat;
  const isFromLink = useAppSelector(selectIsFromLink);
  const sunk = useAppSelector((state) => selectSunkShips(state, seat), shallowEqual);
  const hitCells = useAppSelector((state) => (own ? selectOwnHitCells(state) : undefined));
  const label =
    isFromLink && mode !== 'solo'
      ? say('battle.teamsShips', { team: teamName(say, seats[seat]) })
      : say(own ? 'battle.yourShips' : 'battle.enemyShips');
  return <FleetList {...{ label, ships, sunk, hitCells, named }} />;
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
