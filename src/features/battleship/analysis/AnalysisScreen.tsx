import type { UnknownAction } from '@reduxjs/toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { GameLayout } from '@/components/GameLayout';
import { useKeys } from '@/components/input/keys';
import { Status } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { FleetList } from '@/features/battleship/board/FleetList';
import { CostsSwitch, heatMapOf, withCosts } from '@/features/battleship/board/heatMap';
import marks from '@/features/battleship/board/marks.module.less';
import { SeaChart, withMark, type Decorator } from '@/features/battleship/board/SeaChart';
import { Page, useRefusal } from '@/features/shared/page/Page';
import { cellCount, cellName, cellNamed, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { indexPosition } from '@/rules/battleship/gameIndex';
import { waysToMark } from '@/rules/battleship/marking';
import { OUTCOMES, type Outcome, type Position, type Report } from '@/rules/battleship/types';
import { markUndone, selectAnalysis, selectAnalysisPosition } from '@/store/battleship/analysis';
import { markRemoved, shotMarked } from '@/store/battleship/events';
import { selectCosts } from '@/store/battleship/heatMap';
import { inputRefused, tryInput } from '@/store/game/refusal';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { inShots } from '@/words/review';
import { sentences } from '@/words/words';
import styles from './AnalysisBoard.module.less';
import { PositionCard } from './PositionCard';
import { useAnalysis } from './useAnalysis';
import { WhichShipDialog } from './WhichShipDialog';

function AnalysisBoard({ position }: { position: Position }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const wide = useViewport('wide');
  const { rules, reports } = position;
  const canUndo = useAppSelector((state) => selectAnalysis(state).earlier.length > 0) || reports.length > 0;
  const waters = useMemo(() => indexPosition(position), [position]);
  const { advice, outdated, status } = useAnalysis(position);
  const priced = useAppSelector(selectCosts);
  const heatMap = useMemo(
    () => withCosts(say, heatMapOf(say, advice?.odds, outdated), priced),
    [say, advice, outdated, priced],
  );
  const [picked, setPicked] = useState<Cell | null>(null);
  const [choices, setChoices] = useState<Report[] | null>(null);
  const refusal = useRefusal();

  // Until the player picks a cell, the marks go to the advised one: following advice is one tap a shot.
  const advised = advice && !outdated ? cellNamed(rules, advice.cell) : null;
  const target = picked !== null && picked < cellCount(rules) ? picked : advised;
  const targetName = target === null ? null : cellName(rules, target);

  const pick = (cell: Cell | null): void => setPicked((old) => cell ?? old);

  function enter(change: UnknownAction, staysOnCell = false): void {
    if (dispatch(tryInput(change)) && !staysOnCell) setPicked(null);
    setChoices(null);
  }

  function mark(outcome: Outcome, staysOnCell = false): void {
    if (targetName === null) return void dispatch(inputRefused({ code: 'no-cell-chosen' }));
    const ways = waysToMark(position, targetName, outcome);
    if (ways.length === 0) dispatch(inputRefused({ code: 'impossible-mark', cell: targetName, outcome }));
    else if (ways.length === 1) enter(shotMarked(ways[0]), staysOnCell);
    else setChoices(ways);
  }

  // The focus stays on a cell that a key marks, so the next key must mean that cell too.
  const markByKey = (outcome: Outcome) => () =>
    mark(outcome, document.activeElement?.matches('[role="gridcell"]'));
  useKeys({ markMiss: markByKey('miss'), markHit: markByKey('hit'), markSunk: markByKey('sunk') });

  const decorate: Decorator = (cell, ...plain) => {
    const heated = heatMap(cell, ...plain);
    const look = cell === advised ? withMark(say, heated, marks.advised, say('battle.cell.advised')) : heated;
    return cell === target ? withMark(say, look, marks.targeted, say('analysis.selected')) : look;
  };

  const fleet = (
    <FleetList
      label={say('battle.enemyShips')}
      ships={rules.ships}
      sunk={waters.sunkAt.map((sunkAt) => sunkAt !== NEVER)}
      named={wide}
    />
  );
  const help = <p className={styles.help}>{sentences(say('analysis.help'), wide && say('analysis.keys'))}</p>;
  const costs = (
    <>
      <CostsSwitch />
      {priced && advice && (
        <p className={styles.help}>
          {sentences(
            say('sea.costsMeaning'),
            say('analysis.toGo', { shots: inShots(say, priced.remaining) }),
            priced.rough && say('report.rough'),
          )}
        </p>
      )}
    </>
  );
  const side = wide ? (
    <>
      <Card title={say('battle.enemyFleet')}>
        {fleet}
        {help}
        {costs}
      </Card>
      <PositionCard position={position} />
    </>
  ) : (
    <div className={styles.strip}>
      {fleet}
      {help}
    </div>
  );
  const actions = (
    <>
      <b className={styles.target}>{say.cell(targetName ?? '–')}</b>
      {OUTCOMES.map((outcome) => (
        <Button
          key={outcome}
          variant="soft"
          className={styles.mark}
          meaning={`${targetName}`}
          onClick={() => mark(outcome)}
        >
          {say('analysis.mark', { outcome })}
        </Button>
      ))}
      {targetName && target !== null && waters.firedAt[target] !== NEVER ? (
        <Button key="remove" onClick={() => enter(markRemoved({ cell: targetName }))}>
          {say('analysis.remove')}
        </Button>
      ) : (
        <Button aria-disabled={!canUndo} onClick={() => dispatch(markUndone())}>
          {say('analysis.undo')}
        </Button>
      )}
    </>
  );

  return (
    <>
      <GameLayout
        status={<Status {...status} refusal={refusal} />}
        board={
          <BoardFrame
            title={say('battle.enemyWaters')}
            aside={say('review.shotNumber', { number: reports.length + 1 })}
          >
            <SeaChart
              label={say('battle.enemyWaters')}
              rules={rules}
              waters={waters}
              reports={reports}
              step={reports.length}
              decorate={decorate}
              follow={target}
              onActivate={pick}
              onFocusCell={pick}
            />
          </BoardFrame>
        }
        side={side}
        actions={actions}
        extra={
          !wide && (
            <>
              {costs}
              <PositionCard position={position} />
            </>
          )
        }
      />
      {choices && (
        <WhichShipDialog
          rules={rules}
          choices={choices}
          onChoose={(report) => enter(shotMarked(report))}
          onClose={() => setChoices(null)}
        />
      )}
    </>
  );
}

export default function AnalysisScreen(): ReactNode {
  const say = useSay();
  const position = useAppSelector(selectAnalysisPosition);
  return (
    <Page fill title={say('analysis.title')}>
      {position && <AnalysisBoard position={position} />}
    </Page>
  );
}
