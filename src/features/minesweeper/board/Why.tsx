import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { cellNamed, type CellName } from '@/lib/coordinates';
import type { ProofStep } from '@/rules/minesweeper/proof';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import {
  proofCellChosen,
  proofClosed,
  proofQuestion,
  proofStepChosen,
  selectClaim,
  selectProofCell,
  selectProofStep,
  whyAsked,
  type Claim,
} from '@/store/minesweeper/proof';
import { describeStep, nameStep } from '@/words/minefieldProof';
import { describeProblem } from '@/words/problems';
import { ProofBoard } from './ProofBoard';
import styles from './Why.module.less';

const NO_STEPS: ProofStep[] = [];

function ProofDialog({ claim, cell }: { claim: Claim; cell: CellName }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const answer = useAppSelector(proofQuestion.selectAnswer);
  const index = useAppSelector(selectProofStep);
  const steps = answer?.ok ? answer.value : NO_STEPS;
  const step = steps.at(index);
  const isMine = steps.at(-1)?.mines.includes(cellNamed(claim.position.rules, cell));
  const nextCell = claim.cells.at(claim.cells.indexOf(cell) + 1);
  const onward =
    !answer || index < steps.length - 1
      ? { label: say('proof.next'), action: proofStepChosen(answer ? index + 1 : 0) }
      : nextCell
        ? { label: say('proof.nextCell', { cell: nextCell }), action: proofCellChosen(nextCell) }
        : { label: say('proof.done'), action: proofClosed() };
  const noStep = (): string =>
    !answer ? say('proof.working') : answer.ok ? say('proof.none') : describeProblem(say, answer.error);

  return (
    <Dialog
      title={say('proof.title', { cell, fact: !step ? 'awaited' : isMine ? 'mine' : 'safe' })}
      onClose={() => dispatch(proofClosed())}
    >
      <div className={styles.proof}>
        <div aria-live="polite" aria-atomic className={styles.words}>
          {step && (
            <p className={styles.heading}>
              <b>{nameStep(say, step)}</b>{' '}
              {steps.length > 1 && <span>{say('proof.step', { step: index + 1, total: steps.length })}</span>}
            </p>
          )}{' '}
          <p>{step ? describeStep(say, step, claim.position) : noStep()}</p>
        </div>
        <div className={styles.board}>{step && <ProofBoard claim={claim} steps={steps} index={index} />}</div>
        <div className={styles.buttons}>
          {/* Not `disabled`, which would drop the keyboard's focus at the first step. */}
          <Button
            repeats
            aria-disabled={index === 0}
            onClick={() => dispatch(proofStepChosen(Math.max(0, index - 1)))}
          >
            {say('proof.back')}
          </Button>
          <Button variant="primary" onClick={() => dispatch(onward.action)}>
            {onward.label}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Goes around a message. While that calls a cell safe or a mine, it has a button that shows why. */
export function Why({ claim, children }: { claim: Claim | null; children: ReactNode }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const [asked, cell] = [useAppSelector(selectClaim), useAppSelector(selectProofCell)];
  return (
    <>
      <div className={styles.message}>
        {children}
        {claim && (
          <Button variant="soft" aria-haspopup="dialog" onClick={() => dispatch(whyAsked(claim))}>
            {say('proof.why')}
          </Button>
        )}
      </div>
      {asked && cell && <ProofDialog claim={asked} cell={cell} />}
    </>
  );
}
