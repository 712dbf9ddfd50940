import type { ReactNode } from 'react';
import { classNames } from '../../components/classNames';
import type { CellLook } from '../../components/Grid/Row';
import { cellName, cellNamed, type Cell } from '../../lib/coordinates';
import { enemyOf } from '../../rules/battleship/players';
import { lastVolleyBy } from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { chooseTarget, fireAtTargets } from '../../store/battleship/aimThunks';
import {
  selectCanFire,
  selectShowsHiddenShips,
  selectView,
  selectViewer,
} from '../../store/battleship/viewSelectors';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { selectStep } from '../../store/replay/timelineSelectors';
import marks from './marks.module.less';
import { SeaChart } from './SeaChart';

/** A seat's waters in the game being played, as the viewer may see them at the step on screen. */
export function SeaBoard({ seat, miniature }: { seat: Seat; miniature?: boolean }): ReactNode {
  const dispatch = useAppDispatch();
  const view = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  const own = useAppSelector(selectViewer) === seat;
  const showsHidden = useAppSelector(selectShowsHiddenShips);
  const armed = useAppSelector(selectCanFire) && !own;
  const aimed = useAppSelector((state) => state.aim.targets);

  const { rules } = view;
  const latest = lastVolleyBy(view, enemyOf(seat), step).map((shot) => cellNamed(rules, shot.cell));
  const targets = armed ? aimed.map((name) => cellNamed(rules, name)) : [];

  function decorate(cell: Cell, look: CellLook): CellLook {
    if (latest.includes(cell)) return { ...look, className: classNames(look.className, marks.latest) };
    const order = targets.indexOf(cell);
    if (order < 0) return look;
    return {
      state: 'targeted',
      className: marks.targeted,
      text: rules.salvo ? String(order + 1) : undefined,
    };
  }

  return (
    <SeaChart
      label={own ? 'Your fleet' : 'Enemy waters'}
      rules={rules}
      waters={view.waters[seat]}
      reports={view.shots}
      step={step}
      layout={own || showsHidden ? view.layouts[seat] : null}
      revealed={!own}
      decorate={decorate}
      className={classNames(armed && marks.armed)}
      follow={targets.at(-1) ?? latest.at(-1)}
      miniature={miniature}
      onActivate={own ? undefined : (cell, by) => dispatch(chooseTarget(cellName(rules, cell), by))}
      onCellKey={(_, { key }) =>
        armed && rules.salvo && key.toLowerCase() === 'f' && dispatch(fireAtTargets())
      }
    />
  );
}
