import { useMemo, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import type { CellLook } from '@/components/Grid/Row';
import { Status, type StatusText } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import {
  facesOf,
  FieldGrid,
  lookOfFace,
  lookWithRisk,
  noted,
  shadeOfFace,
} from '@/features/minesweeper/board/FieldGrid';
import { describeAdvice, riskValues } from '@/features/minesweeper/board/odds';
import styles from '@/features/minesweeper/board/statusCard.module.less';
import { Why } from '@/features/minesweeper/board/Why';
import { DrillPage, ReviewLink } from '@/features/shared/practice/Round';
import { cellName, cellNamed, neighbours, type Cell, type CellName } from '@/lib/coordinates';
import { COVERED } from '@/rules/minesweeper/types';
import {
  practiceMoveChanged,
  NOTHING_TRIED,
  selectPracticeMove,
  sourceKey,
  type Round,
} from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import {
  practiceOpeningQuestion,
  selectJudgedPracticeOpening,
  type FieldDrill,
} from '@/store/minesweeper/practice';
import type { Claim } from '@/store/minesweeper/proof';
import { gameName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { sentences, type Say } from '@/words/words';

interface BoardProps {
  drill: FieldDrill;
  tried: CellName | null;
  advice?: MineAdvice;
  showsAnswer: boolean;
}

/** A wrong try shows only its own risk. The answer shows its numbers, and what is certain around them. */
function DrillBoard({ drill, tried, advice, showsAnswer }: BoardProps): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules, cells } = drill.position;
  const faceOf = useMemo(() => facesOf(cells, { flags: drill.flags }), [cells, drill]);
  const chosen = tried && cellNamed(rules, tried);
  const answer = showsAnswer && advice?.cell ? cellNamed(rules, advice.cell) : null;
  const proof = (showsAnswer && advice ? advice.proof : []).map((name) => cellNamed(rules, name));
  const besideProof = new Set(proof.flatMap((clue) => neighbours(rules, clue)));

  function lookOf(cell: Cell): CellLook {
    const plain = lookOfFace(say, faceOf(cell));
    if (!advice) return plain;
    const withRisk = lookWithRisk(say, faceOf(cell), advice.odds[cell], advice.exact);
    if (cell === answer) return noted(say, withRisk, 'advised');
    if (cell === chosen) return noted(say, withRisk, 'last');
    if (proof.includes(cell)) return noted(say, plain, 'proof');
    const bears = besideProof.has(cell) || (showsAnswer && proof.length === 0);
    return bears && Number.isInteger(advice.odds[cell]) ? withRisk : plain;
  }

  function move(cell: Cell): void {
    if (cells[cell] !== COVERED || showsAnswer) return;
    dispatch(practiceMoveChanged({ cell: cellName(rules, cell), revealed: false }));
  }

  return (
    <FieldGrid
      size={rules}
      lookOf={lookOf}
      shadeOf={(cell) => shadeOfFace(faceOf(cell))}
      opensAt={cellNamed(rules, drill.played)}
      follow={answer}
      onActivate={move}
    />
  );
}

function statusOf(
  say: Say,
  { drill, tried, advice, showsAnswer }: BoardProps,
  isRevealed: boolean,
): StatusText {
  const { rules } = drill.position;
  if (advice && showsAnswer) {
    const { headline, detail } = describeAdvice(say, advice, rules, () => false);
    return isRevealed
      ? { headline, detail }
      : { headline: say('minePractice.right', { headline }), detail, tone: 'success' };
  }
  if (advice && tried) {
    const risk = advice.odds[cellNamed(rules, tried)];
    const [values, tryAnother] = [{ cell: tried }, say('minePractice.tryAnother')];
    return risk === 1
      ? { headline: say('minePractice.mine', values), detail: tryAnother, tone: 'danger' }
      : {
          headline: say('minePractice.guess', values),
          detail: sentences(say('minePractice.risk', riskValues(say, risk, advice.exact)), tryAnother),
          tone: 'caution',
        };
  }
  return {
    headline: say('minePractice.find'),
    detail: sentences(say('minePractice.task'), drill.flags.length > 0 && say('minePractice.flags')),
  };
}

/** The answer, or a wrong try that must be a mine. */
function claimOf({ drill: { position }, tried, advice, showsAnswer }: BoardProps): Claim | null {
  const isMine = tried && advice?.odds[cellNamed(position.rules, tried)] === 1;
  const cell = showsAnswer ? advice?.cell : isMine && tried;
  return cell ? { position, shownMines: [], cells: [cell] } : null;
}

export function FieldDrillScreen({ round, drill }: { round: Round; drill: FieldDrill }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const wide = useViewport('wide');
  const { cell: tried, revealed } = useAppSelector(selectPracticeMove) ?? NOTHING_TRIED;
  const answer = useAppSelector(practiceOpeningQuestion.selectAnswer);
  const judged = useAppSelector(selectJudgedPracticeOpening);
  const showsAnswer = revealed || Boolean(judged?.isSafe);
  const shown = { drill, tried, advice: judged?.advice, showsAnswer };
  const source = round.sources[round.index];
  const { mines } = drill.position.rules;

  const about = (
    <Card title={say('minePractice.source')}>
      <p>
        {sentences(
          say('minePractice.game', { game: gameName(say, drill.label), mines }),
          say('minePractice.rules'),
        )}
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
            <Status
              headline={say('minePractice.notJudged')}
              detail={describeProblem(say, answer.error)}
              tone="danger"
            />
          ) : (
            <Why claim={claimOf(shown)}>
              <Status {...statusOf(say, shown, revealed)} />
            </Why>
          )}
        </div>
      }
      board={
        <BoardFrame title={say('minefield.name')} aside={say('minefield.mines', { mines })}>
          <DrillBoard key={sourceKey(source)} {...shown} />
        </BoardFrame>
      }
      side={wide && about}
      actions={
        showsAnswer ? (
          <Button onClick={() => dispatch(practiceMoveChanged(NOTHING_TRIED))}>
            {say('minefield.tryAgain')}
          </Button>
        ) : (
          <Button onClick={() => dispatch(practiceMoveChanged({ cell: null, revealed: true }))}>
            {say('minePractice.answer')}
          </Button>
        )
      }
      extra={!wide && about}
      showsAnswer={showsAnswer}
    />
  );
}
