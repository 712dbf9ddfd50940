import { useCallback, useRef, useState, type ReactNode } from 'react';
import type { CellLook } from '@/components/Grid/Row';
import type { GridInput } from '@/components/Grid/useGridPointers';
import type { Press } from '@/components/input/recogniser';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/cells.module.less';
import {
  FieldGrid,
  isCovered,
  lookOfFace,
  lookWithRisk,
  noted,
  pressed,
  shadeOfFace,
} from '@/features/minesweeper/board/FieldGrid';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { cellNamed, neighbours, type Cell, type CellName } from '@/lib/coordinates';
import { faceOf } from '@/rules/minesweeper/view';
import { selectIsRewound, selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { clickJoinedChord } from '@/store/minesweeper/events';
import {
  selectFieldAdvice,
  selectHintsAsked,
  selectIsPointing,
  selectShowsFieldOdds,
} from '@/store/minesweeper/fieldHint';
import { selectIsFieldReviewOpen, selectNextOpening } from '@/store/minesweeper/fieldReview';
import { isChordOff, sweep, wasteClick, type Intent } from '@/store/minesweeper/input';
import { selectIsFieldOver } from '@/store/minesweeper/minefield';
import { selectFarCells } from './fieldStatus';

const BUZZ_MS = 15;

/** What each gesture and key on the board means. Every one is a move or a wasted click, and a chord is only one. */
function useSweeping(): Pick<GridInput, 'onActivate' | 'onMark' | 'onChord' | 'keys'> {
  const dispatch = useAppDispatch();
  const wasMarkWasted = useRef(false);
  const byKey = (intent: Intent) => (cell: Cell) => dispatch(sweep(cell, intent, 'keyboard'));
  return {
    onActivate(cell, by, again, isMouse) {
      const device = by === 'keyboard' ? by : isMouse ? 'mouse' : 'finger';
      dispatch(again ? wasteClick() : sweep(cell, 'open', device));
    },
    onMark(cell) {
      wasMarkWasted.current = dispatch(sweep(cell, 'mark', 'mouse'));
    },
    onChord(cell, afterMark) {
      if (afterMark && wasMarkWasted.current) dispatch(clickJoinedChord());
      dispatch(sweep(cell, 'chord', 'mouse'));
    },
    keys: { flag: byKey('mark'), question: byKey('question'), chord: byKey('chord') },
  };
}

export function Minefield({ toolsAbove }: { toolsAbove: boolean }): ReactNode {
  const say = useSay();
  const sweeping = useSweeping();
  const [{ chording }] = useFieldSettings();
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const rewound = useAppSelector(selectIsRewound);
  const over = useAppSelector(selectIsFieldOver);
  const reviewing = useAppSelector(selectIsFieldReviewOpen);
  const advice = useAppSelector(selectFieldAdvice);
  const far = useAppSelector(selectFarCells);
  const opening = useAppSelector(selectNextOpening);
  const pointing = useAppSelector(selectIsPointing);
  const hintsAsked = useAppSelector(selectHintsAsked);
  const oddsShown = useAppSelector(selectShowsFieldOdds);
  const [press, setPress] = useState<Press | null>(null);

  const { rules, moves } = field;
  const cellOf = (name?: CellName | null): Cell | null => (name ? cellNamed(rules, name) : null);
  const last = cellOf(rewound && !reviewing ? moves[step - 1]?.cell : null);
  const chosen = cellOf(reviewing ? moves[step]?.cell : null);
  const advised = cellOf(pointing ? advice?.cell : opening?.better?.cell);
  const fatal = rewound ? null : field.exploded[0];
  const proof = ((pointing ? advice : opening?.better)?.proof ?? []).map(cellOf);

  const playable = !over && !rewound;
  const armed = playable && press?.kind === 'hold' ? press.cell : null;
  const held = press && playable && armed === null ? [press.cell] : [];
  if (press && held.length > 0 && (press.kind === 'chord' || typeof faceOf(field, press.cell) === 'number')) {
    const intent = press.kind === 'chord' ? 'chord' : 'open';
    if (!isChordOff(chording, intent, 'mouse')) held.push(...neighbours(rules, press.cell));
  }

  function lookOf(cell: Cell): CellLook {
    const face = faceOf(field, cell, step);
    const look =
      oddsShown && advice
        ? lookWithRisk(say, face, advice.odds[cell], advice.exact, far?.cells.has(cell))
        : lookOfFace(say, face);
    if (cell === armed) return { ...look, className: classNames(look.className, styles.armed) };
    if (isCovered(face) && held.includes(cell)) return pressed(look);
    if (cell === chosen) return noted(say, look, 'chosen');
    if (cell === advised) return noted(say, look, 'advised');
    if (proof.includes(cell)) return noted(say, look, 'proof');
    return cell === last ? noted(say, look, 'last') : look;
  }

  function showPress(next: Press | null): void {
    // A finger hides the cell that it holds.
    if (playable && next?.kind === 'hold') navigator.vibrate?.(BUZZ_MS);
    setPress((old) => (old?.cell === next?.cell && old?.kind === next?.kind ? old : next));
  }

  const shadeOf = useCallback((cell: Cell) => shadeOfFace(faceOf(field, cell, step)), [field, step]);
  return (
    <FieldGrid
      toolsAbove={toolsAbove}
      size={rules}
      className={oddsShown ? styles.withOdds : undefined}
      lookOf={lookOf}
      shadeOf={shadeOf}
      follow={chosen ?? last ?? fatal}
      opensAt={cellOf(moves.at(-1)?.cell)}
      hint={pointing && advised !== null ? { cell: advised, asked: hintsAsked } : null}
      activation="open"
      {...sweeping}
      onPress={showPress}
      keysFollowMouse
    />
  );
}
