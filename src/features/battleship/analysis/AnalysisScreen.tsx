import { useMemo, useState, type ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { GameLayout } from '../../../components/GameLayout';
import { Status } from '../../../components/Status';
import { useViewport } from '../../../components/useViewport';
import { cellCount, cellName, cellNamed, type Cell } from '../../../lib/coordinates';
import { NEVER } from '../../../lib/lists';
import { capitalised } from '../../../lib/words';
import { indexPosition, isOpen } from '../../../rules/battleship/gameIndex';
import { possibleReports } from '../../../rules/battleship/possibleReports';
import { OUTCOMES, type Outcome, type Position, type Report } from '../../../rules/battleship/types';
import { markUndone, shotMarked } from '../../../store/battleship/analysis';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { Page } from '../../shared/page/Page';
import { FleetList } from '../board/FleetList';
import marks from '../board/marks.module.less';
import { SeaChart } from '../board/SeaChart';
import { heatMapOf, withMark, type Decorator } from '../board/seaLook';
import styles from './AnalysisBoard.module.less';
import { PositionCard } from './PositionCard';
import { ReportDialog } from './ReportDialog';
import { useAnalysis } from './useAnalysis';

function AnalysisBoard({ position }: { position: Position }): ReactNode {
  const dispatch = useAppDispatch();
  const wide = useViewport('wide');
  const { rules, reports } = position;
  const canUndo = useAppSelector((state) => state.analysis.replaced !== null) || reports.length > 0;
  const waters = useMemo(() => indexPosition(position), [position]);
  const { advice, outdated, status } = useAnalysis(position);
  const heatMap = useMemo(() => heatMapOf(advice?.odds, outdated), [advice, outdated]);
  const [picked, setPicked] = useState<Cell | null>(null);
  const [choices, setChoices] = useState<Report[] | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  // Until the player picks a cell, the marks go to the advised one: following advice is one tap a shot.
  const advised = advice && !outdated ? cellNamed(rules, advice.cell) : null;
  const target = picked !== null && picked < cellCount(rules) && isOpen(waters, picked) ? picked : advised;
  const targetName = target === null ? null : cellName(rules, target);

  function enter(report: Report): void {
    dispatch(shotMarked(report));
    setPicked(null);
    setChoices(null);
  }

  function pick(cell: Cell): boolean {
    const open = isOpen(waters, cell);
    setRefusal(open ? null : `${cellName(rules, cell)} is known already.`);
    if (open) setPicked(cell);
    return open;
  }

  function mark(outcome: Outcome, cell: Cell | null): void {
    if (cell === null) return setRefusal('Choose a cell first.');
    if (!pick(cell)) return;
    const possible = possibleReports(position, waters, cell, outcome);
    if (possible.length === 0)
      setRefusal(`No ship can be ${outcome} at ${cellName(rules, cell)}. Mark its earlier hits first.`);
    else if (possible.length === 1) enter(possible[0]);
    else setChoices(possible);
  }

  const decorate: Decorator = (cell, ...plain) => {
    const heated = heatMap(cell, ...plain);
    const look = cell === advised ? withMark(heated, marks.advised, 'advised') : heated;
    return cell === target ? withMark(look, marks.targeted, 'selected') : look;
  };

  const fleet = (
    <FleetList
      label="Enemy ships"
      ships={rules.ships}
      isSunk={(ship) => waters.sunkAt[ship] !== NEVER}
      named={wide}
    />
  );
  const help = (
    <p className={styles.help}>
      For a game on paper: choose the cell that you fired at, then mark what you were told.
      {wide && ' On the board, M, H and S do the same.'}
    </p>
  );
  const side = wide ? (
    <>
      <Card title="Enemy fleet">
        {fleet}
        {help}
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
      <b className={styles.target}>{targetName ?? '–'}</b>
      {OUTCOMES.map((outcome) => (
        <Button key={outcome} variant="primary" className={styles.mark} onClick={() => mark(outcome, target)}>
          {capitalised(outcome)}
        </Button>
      ))}
      <Button aria-disabled={!canUndo} onClick={() => dispatch(markUndone())}>
        Undo
      </Button>
    </>
  );

  return (
    <>
      <GameLayout
        status={<Status {...status} refusal={refusal} />}
        board={
          <BoardFrame title="Enemy waters" aside={`Shot ${reports.length + 1}`}>
            <SeaChart
              label="Enemy waters"
              rules={rules}
              waters={waters}
              reports={reports}
              step={reports.length}
              decorate={decorate}
              follow={target}
              onActivate={pick}
              onCellKey={(cell, { key, ctrlKey, metaKey }) => {
                const outcome = OUTCOMES.find(([initial]) => initial === key.toLowerCase());
                if (outcome && !ctrlKey && !metaKey) mark(outcome, cell);
              }}
            />
          </BoardFrame>
        }
        side={side}
        actions={actions}
        extra={!wide && <PositionCard position={position} />}
      />
      {choices && (
        <ReportDialog rules={rules} choices={choices} onChoose={enter} onClose={() => setChoices(null)} />
      )}
    </>
  );
}

export default function AnalysisScreen(): ReactNode {
  const position = useAppSelector((state) => state.analysis.position);
  return (
    <Page fill title="Analysis">
      {position && <AnalysisBoard position={position} />}
    </Page>
  );
}
