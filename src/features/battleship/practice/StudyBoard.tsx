import { useMemo, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Bubble } from '@/components/Explained';
import { useSay } from '@/components/Words';
import { heatMapOf, withCosts } from '@/features/battleship/board/heatMap';
import marks from '@/features/battleship/board/marks.module.less';
import { SeaChart, withMark, type Decorator } from '@/features/battleship/board/SeaChart';
import { cellName, cellNamed, columnOf, rowOf, type Cell, type CellName } from '@/lib/coordinates';
import { isOpen, type Waters } from '@/rules/battleship/gameIndex';
import { footprintOf, type Footprint } from '@/rules/battleship/placement';
import type { Judgement, Reason } from '@/rules/battleship/review';
import type { Layout, Report, Rules } from '@/rules/battleship/types';
import { markAt, type Mark } from '@/rules/battleship/view';
import { heatMapQuestion, selectCosts } from '@/store/battleship/heatMap';
import { selectOpenDrill, selectShowsAnswer } from '@/store/battleship/practice';
import { practiceMoveChanged, selectPracticeMove } from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectShowsNumbers } from '@/store/settings';
import { percentText } from '@/words/figures';
import { sentences, type Say } from '@/words/words';
import styles from './StudyBoard.module.less';

/** More outlines than this are a tangle. The engine lists the nearest first. */
const MOST_FITS_DRAWN = 14;
/** Outlines take turns at these many widths, so that those along one line can be told apart. */
const FIT_WIDTHS = 3;

function ReasonOverlay({ reason }: { reason: Reason }): ReactNode {
  const place = (box: Footprint, width = 0): CSSProperties =>
    ({
      '--column': box.column,
      '--row': box.row,
      '--columns': box.width,
      '--rows': box.height,
      '--narrowing': width,
    }) as CSSProperties;
  return (
    <div className={styles.overlay} aria-hidden>
      {reason.fits.slice(0, MOST_FITS_DRAWN).map((fit, index) => (
        <i
          key={`${fit.at}${fit.direction}${fit.size}`}
          className={styles.fit}
          data-fit
          style={place(footprintOf(fit.size, fit), index % FIT_WIDTHS)}
        />
      ))}
      {reason.marks.map((at) => (
        <i key={at} className={styles.clue} style={place(footprintOf(1, { at, direction: 'h' }))} />
      ))}
    </div>
  );
}

interface CellFacts {
  mark: Mark;
  chance?: number;
  cost?: number;
  chosen: CellName | null;
  better: CellName | null;
  others: readonly CellName[];
  reason?: Reason | null;
}

/** What a tap on a cell says of its figure and its marks. */
function explainCell(
  say: Say,
  cell: CellName,
  { mark, chance, cost, chosen, better, others, reason }: CellFacts,
): string {
  const hasOdds = chance !== undefined && (mark.state === 'unknown' || mark.state === 'ship');
  return sentences(
    say(`study.cell.${mark.state}`, { cell }),
    hasOdds &&
      (chance === 0
        ? say('study.cell.noChance')
        : say('study.cell.chance', { chance: percentText(say, chance) })),
    hasOdds && cost !== undefined && say('study.cell.cost', { cost }),
    cell === chosen && say('study.meaning.chosen'),
    cell === better && say('study.meaning.better'),
    others.includes(cell) && say('study.meaning.volley'),
    reason?.marks.includes(cell) && say('study.meaning.clue'),
  );
}

interface Props {
  rules: Rules;
  waters: Waters;
  reports: readonly Report[];
  step: number;
  /** The hidden ships, where they are shown. */
  layout?: Layout | null;
  /** The shot in question, and the verdict on it once that is known. */
  chosen: CellName | null;
  judgement: Judgement | null;
}

/** A position with a shot, its odds and its reason. A tap tries a shot while practising, and otherwise explains the cell. */
export function StudyBoard({ chosen, judgement, ...chart }: Props): ReactNode {
  const say = useSay();
  const { rules, waters, reports, step, layout } = chart;
  const dispatch = useAppDispatch();
  const move = useAppSelector(selectPracticeMove);
  const others = useAppSelector(selectOpenDrill)?.others ?? [];
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const answer = useAppSelector(heatMapQuestion.selectLatest);
  const outdated = useAppSelector(heatMapQuestion.selectKey) !== null;
  const showsNumbers = useAppSelector(selectShowsNumbers);
  const priced = useAppSelector((state) => (showsNumbers ? selectCosts(state) : undefined));
  const odds = answer?.ok ? answer.value : undefined;
  const heatMap = useMemo(
    () => withCosts(say, heatMapOf(say, odds, outdated), priced),
    [say, odds, outdated, priced],
  );
  const frame = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState<{ cell: Cell; anchor: HTMLElement; step: number } | null>(null);

  const better = (showsAnswer && judgement?.better?.cell) || null;
  const reason = judgement?.reason;
  const decorate: Decorator = (cell, ...plain) => {
    const name = cellName(rules, cell);
    const heated = { ...heatMap(cell, ...plain), ...(!showsNumbers && { text: undefined }) };
    const look = reason?.marks.includes(name) ? withMark(say, heated, '', say('study.note.clue')) : heated;
    if (name === chosen)
      return withMark(
        say,
        { ...look, text: look.text ?? (showsNumbers && odds && !outdated ? '0' : undefined) },
        marks.targeted,
        say('study.note.chosen'),
      );
    if (others.includes(name)) return withMark(say, look, marks.latest, say('study.note.volley'));
    if (name !== better) return look;
    return withMark(
      say,
      showsNumbers ? look : { ...look, text: '★' },
      marks.advised,
      say('study.note.better'),
    );
  };

  function activate(cell: Cell, _: unknown, again: boolean): void {
    if (again) return;
    const name = cellName(rules, cell);
    const fires = move && !showsAnswer && isOpen(waters, cell) && !others.includes(name);
    if (fires) dispatch(practiceMoveChanged({ cell: name, revealed: false }));
    const anchor = frame.current!.querySelector<HTMLElement>(
      `[aria-rowindex="${rowOf(rules, cell) + 1}"] [aria-colindex="${columnOf(rules, cell) + 1}"]`,
    );
    setAsked(
      fires || !anchor || (asked?.cell === cell && asked.step === step) ? null : { cell, anchor, step },
    );
  }

  return (
    <div ref={frame} className={styles.frame}>
      <SeaChart
        label={say('battle.enemyWaters')}
        {...chart}
        revealed
        decorate={decorate}
        className={showsAnswer ? undefined : marks.armed}
        follow={chosen === null ? null : cellNamed(rules, chosen)}
        opensAt={reports.length > 0 ? cellNamed(rules, reports.at(-1)!.cell) : null}
        activation={showsAnswer ? 'choose' : 'fire'}
        onActivate={activate}
      >
        {reason && <ReasonOverlay reason={reason} />}
      </SeaChart>
      {asked?.step === step && (
        <Bubble key={asked.cell} anchor={asked.anchor} onClose={() => setAsked(null)}>
          {explainCell(say, cellName(rules, asked.cell), {
            mark: markAt(waters, reports, asked.cell, step, Boolean(layout)),
            chance: outdated ? undefined : odds?.chances[asked.cell],
            cost: priced?.costs[asked.cell] ?? undefined,
            chosen,
            better,
            others,
            reason,
          })}
        </Bubble>
      )}
    </div>
  );
}
