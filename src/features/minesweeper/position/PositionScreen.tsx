import { useMemo, type ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { ButtonLink } from '../../../components/Button';
import { GameLayout } from '../../../components/GameLayout';
import { Grid } from '../../../components/Grid/Grid';
import type { CellLook } from '../../../components/Grid/Row';
import { Status } from '../../../components/Status';
import type { MinefieldFile } from '../../../formats/minefield';
import { cellNamed, type Cell } from '../../../lib/coordinates';
import { counted } from '../../../lib/words';
import { COVERED } from '../../../rules/minesweeper/types';
import type { Face } from '../../../rules/minesweeper/view';
import { useAppSelector } from '../../../store/hooks';
import { positionQuestion, selectFieldPosition } from '../../../store/minesweeper/position';
import { paths } from '../../../store/routes';
import { LoadingPage, Page, ProblemPage } from '../../shared/page/Page';
import { hrefOf } from '../../shared/routing/routing';
import { lookOfFace, lookWithRisk, noted, shadeOfFace } from '../board/cellLook';
import styles from '../board/cells.module.less';
import { describeAdvice } from '../board/moveText';
import { WhyNotPlayable } from './WhyNotPlayable';

const BACK = <ButtonLink href={hrefOf(paths.minesweeper())}>Open another file</ButtonLink>;

const problemPage = (message: string): ReactNode => (
  <ProblemPage title="This position has no odds" message={message}>
    {BACK}
  </ProblemPage>
);

function PositionOdds({ file }: { file: MinefieldFile }): ReactNode {
  const answer = useAppSelector(positionQuestion.selectAnswer);
  const flags = useMemo(() => new Set(file.flags), [file]);
  const mines = useMemo(() => new Set(file.shownMines), [file]);
  if (answer?.ok === false) return problemPage(answer.error.message);

  const { rules, cells } = file;
  const advice = answer?.value;
  const advised = advice?.cell ? cellNamed(rules, advice.cell) : null;
  const faceOf = (cell: Cell): Face =>
    cells[cell] !== COVERED
      ? cells[cell]
      : mines.has(cell)
        ? 'mine'
        : flags.has(cell)
          ? 'flagged'
          : 'covered';

  function lookOf(cell: Cell): CellLook {
    const look =
      advice && !mines.has(cell)
        ? lookWithRisk(faceOf(cell), advice.odds[cell], advice.exact)
        : lookOfFace(faceOf(cell));
    return cell === advised ? noted(look, 'advised') : look;
  }

  const status = advice
    ? describeAdvice(advice, rules, (cell) => flags.has(cell))
    : { headline: 'Working out the odds…' };
  return (
    <Page fill title="Minesweeper odds">
      <GameLayout
        status={
          <>
            <Status {...status} />
            <WhyNotPlayable file={file} />
          </>
        }
        board={
          <BoardFrame
            title={`${rules.width}×${rules.height} with ${counted(rules.mines, 'mine')}`}
            aside={`${advice?.exact === false ? 'An estimate' : 'The exact chance'} of a mine, in percent`}
          >
            <Grid
              label="Minefield"
              size={rules}
              className={styles.field}
              lookOf={lookOf}
              shadeOf={(cell) => shadeOfFace(faceOf(cell))}
              follow={advised}
            />
          </BoardFrame>
        }
        actions={BACK}
      />
    </Page>
  );
}

/** The odds of a position that is not a whole layout, and so cannot be played. */
export default function PositionScreen(): ReactNode {
  const file = useAppSelector(selectFieldPosition);
  if (!file) return <LoadingPage />;
  return file.ok ? <PositionOdds file={file.value} /> : problemPage(file.error.message);
}
