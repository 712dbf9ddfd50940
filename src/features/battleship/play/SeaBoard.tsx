import type { ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { heatMapOf, withCosts } from '@/features/battleship/board/heatMap';
import { Impacts, useLandedAfter } from '@/features/battleship/board/Impacts';
import marks from '@/features/battleship/board/marks.module.less';
import { SeaChart, withMark, type Decorator } from '@/features/battleship/board/SeaChart';
import { cellName, cellNamed, type Cell } from '@/lib/coordinates';
import { enemyOf } from '@/rules/battleship/players';
import { lastRunBy, lastVolleyBy } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { chooseTarget, selectTargets } from '@/store/battleship/aim';
import { selectCosts } from '@/store/battleship/heatMap';
import { selectHint, selectHintWanted } from '@/store/battleship/hint';
import { selectIsBattleOver } from '@/store/battleship/selectors';
import { selectCanFire, selectShowsHiddenShips, selectView, selectViewer } from '@/store/battleship/viewer';
import { inputRefused } from '@/store/game/refusal';
import { selectGameId, selectStep } from '@/store/game/selectors';
import { selectSkippedShots } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

/** A seat's waters in the game being played, as the viewer may see them at the step on screen. */
export function SeaBoard({ seat, miniature }: { seat: Seat; miniature?: boolean }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const view = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  const gameId = useAppSelector(selectGameId);
  const viewer = useAppSelector(selectViewer);
  const own = viewer === seat;
  const showsHidden = useAppSelector(selectShowsHiddenShips);
  const armed = useAppSelector(selectCanFire) && !own;
  const over = useAppSelector(selectIsBattleOver);
  const aimed = useAppSelector(selectTargets);
  const advice = useAppSelector((state) => (own ? null : selectHint(state)));
  const wanted = useAppSelector(selectHintWanted);
  const skipped = useAppSelector(selectSkippedShots).filter((shot) => shot.seat !== seat);
  const landedAfter = useLandedAfter(view, seat, step);

  const { rules } = view;
  const latest = (own ? lastRunBy : lastVolleyBy)(view, enemyOf(seat), step).map((shot) =>
    cellNamed(rules, shot.cell),
  );
  const targets = armed ? aimed.map((name) => cellNamed(rules, name)) : [];

  const advised = advice?.cells.map((name) => cellNamed(rules, name)) ?? [];
  const heatMap = withCosts(
    say,
    heatMapOf(say, wanted === 'map' ? advice?.odds : undefined),
    useAppSelector(selectCosts),
  );

  const decorate: Decorator = (cell, look, mark) => {
    if (skipped.some((shot) => cellNamed(rules, shot.cell) === cell))
      return withMark(say, look, marks.skipped, say('battle.cell.skipped'));
    const order = targets.indexOf(cell);
    if (order >= 0)
      return {
        state: say('battle.cell.targeted'),
        className: marks.targeted,
        text: rules.salvo ? `${order + 1}` : '',
      };
    const heated = heatMap(cell, look, mark);
    return advised.includes(cell) ? withMark(say, heated, marks.advised, say('battle.cell.advised')) : heated;
  };

  function activate(cell: Cell, by: 'pointer' | 'keyboard', again: boolean): void {
    const confirmsAim = !rules.salvo && targets.includes(cell);
    if (own) dispatch(inputRefused({ code: over ? 'game-over' : 'own-board' }));
    else if (!again || confirmsAim) dispatch(chooseTarget(cellName(rules, cell), by));
  }

  return (
    <SeaChart
      label={own ? say('battle.yourFleet') : say('battle.enemyWaters')}
      rules={rules}
      waters={view.waters[seat]}
      reports={view.shots}
      step={step}
      layout={own || showsHidden ? view.layouts[seat] : null}
      revealed={!own}
      decorate={decorate}
      latest={latest}
      className={classNames(armed && marks.armed)}
      follow={targets.at(-1) ?? latest.at(-1)}
      hint={advice && { cell: advised[0], asked: wanted }}
      place={miniature ? undefined : `${gameId} ${viewer} ${seat}`}
      miniature={miniature}
      activation={rules.salvo ? 'target' : 'fire'}
      onActivate={activate}
      readOnly={own}
      sinkingAfter={landedAfter}
    >
      <Impacts game={view} seat={seat} after={landedAfter} step={step} incoming={own} />
    </SeaChart>
  );
}
