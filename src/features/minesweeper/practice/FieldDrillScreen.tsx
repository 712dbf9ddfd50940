import { useMemo, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import type { CellLook } from '@/components/Grid/Row';
import { Status, type StatusText } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import { lookOfFace, lookWithRisk, noted, shadeOfFace } from '@/features/minesweeper/board/cellLook';
import { FieldGrid } from '@/features/minesweeper/board/FieldGrid';
import { describeAdvice } from '@/features/minesweeper/board/moveText';
import styles from '@/features/minesweeper/board/statusCard.module.less';
import { DrillPage, ReviewLink } from '@/features/shared/practice/Round';
import { cellName, cellNamed, neighbours, type Cell, type CellName } from '@/lib/coordinates';
import { counted, isolated, percent } from '@/lib/words';
import { COVERED } from '@/rules/minesweeper/types';
import type { Face } from '@/rules/minesweeper/view';
import { attemptChanged, NO_ATTEMPT, selectAttempt, sourceKey, type Round } from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { fieldAttemptQuestion, selectFieldAttempt, type FieldDrill } from '@/store/minesweeper/practice';
import { inEnglish } from '@/words/inEnglish';
import { ENGLISH } from '@/words/languages';
import { gameName } from '@/words/names';

interface BoardProps {
  drill: FieldDrill;
  tried: CellName | null;
  advice?: MineAdvice;
  showsAnswer: boolean;
}

/** A wrong try shows only its own risk. The answer shows its numbers, and what is certain around them. */
function DrillBoard({ drill, tried, advice, showsAnswer }: BoardProps): ReactNode {
  const dispatch = useAppDispatch();
  const { rules, cells } = drill.position;
  const flags = useMemo(() => new Set(drill.flags), [drill]);
  const faceOf = (cell: Cell): Face =>
    cells[cell] !== COVERED ? cells[cell] : flags.has(cell) ? 'flagged' : 'covered';
  const chosen = tried && cellNamed(rules, tried);
  const answer = showsAnswer && advice?.cell ? cellNamed(rules, advice.cell) : null;
  const proof = (showsAnswer && advice ? advice.proof : []).map((name) => cellNamed(rules, name));
  const besideProof = new Set(proof.flatMap((clue) => neighbours(rules, clue)));

  function lookOf(cell: Cell): CellLook {
    const plain = lookOfFace(faceOf(cell));
    if (!advice) return plain;
    const withRisk = lookWithRisk(faceOf(cell), advice.odds[cell], advice.exact);
    if (cell === answer) return noted(withRisk, 'advised');
    if (cell === chosen) return noted(withRisk, 'last');
    if (proof.includes(cell)) return noted(plain, 'proof');
    const bears = besideProof.has(cell) || (showsAnswer && proof.length === 0);
    return bears && Number.isInteger(advice.odds[cell]) ? withRisk : plain;
  }

  function attempt(cell: Cell): void {
    if (cells[cell] !== COVERED || showsAnswer) return;
    dispatch(attemptChanged({ cell: cellName(rules, cell), revealed: false }));
  }

  return (
    <FieldGrid
      size={rules}
      lookOf={lookOf}
      shadeOf={(cell) => shadeOfFace(faceOf(cell))}
      opensAt={cellNamed(rules, drill.played)}
      follow={answer}
      onActivate={attempt}
    />
  );
}

function statusOf({ drill, tried, advice, showsAnswer }: BoardProps, isRevealed: boolean): StatusText {
  const { rules } = drill.position;
  if (advice && showsAnswer) {
    const { headline, detail } = describeAdvice(ENGLISH.say, advice, rules, () => false);
    return isRevealed ? { headline, detail } : { headline: `Yes! ${headline}`, detail, tone: 'success' };
  }
  if (advice && tried) {
    const risk = advice.odds[cellNamed(rules, tried)];
    const chance = `${advice.exact ? '' : 'an estimated '}${percent(risk)}`;
    return risk === 1
      ? { headline: `${tried} must be a mine`, detail: 'Try another cell.', tone: 'danger' }
      : {
          headline: `${tried} would be a guess`,
          detail: `Its risk is ${chance}. Try another cell.`,
          tone: 'caution',
        };
  }
  const flags = drill.flags.length > 0 ? ' Your flags may be wrong.' : '';
  return {
    headline: 'Find a safe cell',
    detail: `You guessed here, with no need. Tap a cell that cannot be a mine.${flags}`,
  };
}

export function FieldDrillScreen({ round, drill }: { round: Round; drill: FieldDrill }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const wide = useViewport('wide');
  const { cell: tried, revealed } = useAppSelector(selectAttempt) ?? NO_ATTEMPT;
  const answer = useAppSelector(fieldAttemptQuestion.selectAnswer);
  const judged = useAppSelector(selectFieldAttempt);
  const showsAnswer = revealed || Boolean(judged?.isSafe);
  const shown = { drill, tried, advice: judged?.advice, showsAnswer };
  const source = round.sources[round.index];
  const mines = counted(drill.position.rules.mines, 'mine');

  const about = (
    <Card title="From your own game">
      <p>
        This is “{isolated(gameName(say, drill.label))}”, mirrored. It has {mines} in all. Any cell that is
        certainly safe will do. Your first try counts, and a position that you miss comes back on a later day.
      </p>
      <ReviewLink round={round} />
    </Card>
  );
  return (
    <DrillPage
      round={round}
      status={
        <div className={styles.status}>
          {answer?.ok === false ? (
            <Status headline="That cell could not be judged" detail={inEnglish(answer.error)} tone="danger" />
          ) : (
            <Status {...statusOf(shown, revealed)} />
          )}
        </div>
      }
      board={
        <BoardFrame title="Minefield" aside={mines}>
          <DrillBoard key={sourceKey(source)} {...shown} />
        </BoardFrame>
      }
      side={wide && about}
      actions={
        showsAnswer ? (
          <Button onClick={() => dispatch(attemptChanged(NO_ATTEMPT))}>Try again</Button>
        ) : (
          <Button onClick={() => dispatch(attemptChanged({ cell: null, revealed: true }))}>
            See the answer
          </Button>
        )
      }
      extra={!wide && about}
      showsAnswer={showsAnswer}
    />
  );
}
