import { useRef, type DOMAttributes } from 'react';
import { flushSync } from 'react-dom';
import { useLanding } from '@/components/input/focus';
import { useFreshPress } from '@/components/input/freshPress';
import { boundCommands, useKeys, type Command, type KeyHandlers } from '@/components/input/keys';
import { DOUBLE_TAP_MS } from '@/components/input/useGestures';
import { useSay } from '@/components/Words';
import { cellAt, columnOf, parseCell, rowOf, type Cell } from '@/lib/coordinates';
import { clamp } from '@/lib/lists';
import { cellOfElement, type Board, type GridInput } from './useGridPointers';

const PAGE = 10;

/** Moves the focus from cell to cell, and gives each key the cell that it acts on. */
export function useGridKeys(input: GridInput, board: Board): DOMAttributes<HTMLElement> {
  const say = useSay();
  const { viewport, size, view, cursor, setCursor, miniature, turned } = board;
  const { activation = 'choose', keys = {} } = input;
  const onActivate = input.readOnly ? undefined : input.onActivate;
  /** The cell under the mouse, until the keyboard moves the focus. */
  const hovered = useRef<Cell | null>(null);

  const focusCursor = (): void =>
    viewport.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });

  function moveBy(columns: number, rows: number): void {
    const column = clamp(columnOf(size, cursor) + columns, 0, size.width - 1);
    moveTo(cellAt(size, column, clamp(rowOf(size, cursor) + rows, 0, size.height - 1)));
  }

  function moveTo(cell: Cell): void {
    hovered.current = null;
    flushSync(() => setCursor(cell));
    focusCursor();
    view.reveal(cell);
    document.activeElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function cellTyped(name: string): Cell | null {
    const ownSize = turned ? { width: size.height, height: size.width } : size;
    const read = parseCell(ownSize, name, say.columns);
    if (!read.ok) return null;
    return turned ? cellAt(size, rowOf(ownSize, read.value), columnOf(ownSize, read.value)) : read.value;
  }

  function goToTyped(_: string, __: KeyboardEvent, name: string): void {
    const cell = cellTyped(name);
    if (cell !== null) moveTo(cell);
  }

  const movements: KeyHandlers = {
    move(key, { shiftKey }) {
      const stride = (shiftKey ? PAGE : 1) * (key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1);
      if (key === 'ArrowUp' || key === 'ArrowDown') moveBy(0, stride);
      else moveBy(boundCommands().includes('stepFinished') ? Math.sign(stride) : stride, 0);
    },
    page: (key) => moveBy(0, key === 'PageUp' ? -PAGE : PAGE),
    edge(key, { ctrlKey }) {
      const far = key === 'Home' ? -Infinity : Infinity;
      moveBy(far, ctrlKey ? far : 0);
    },
  };
  const cellMeant = (): Cell => hovered.current ?? cursor;
  const actions: KeyHandlers = {};
  for (const [command, act] of Object.entries(keys))
    actions[command as Command] = (key) => act(cellMeant(), key);
  const lastActivation = useRef({ cell: -1, time: -Infinity });
  function activate(_: string, { timeStamp: time }: KeyboardEvent, name: string): void {
    if (name && cellTyped(name) !== cellMeant()) return;
    const [cell, last] = [cellMeant(), lastActivation.current];
    lastActivation.current = { cell, time };
    onActivate?.(cell, 'keyboard', cell === last.cell && time - last.time < DOUBLE_TAP_MS);
  }

  const hasFocus = (target: Element): boolean => viewport.current!.contains(target);
  useKeys(miniature ? {} : movements, hasFocus);
  useKeys(
    miniature ? {} : { ...actions, [activation]: onActivate && activate, type: onActivate && goToTyped },
    (target) => hasFocus(target) || (hovered.current !== null && !target.closest('dialog')),
  );
  useLanding(miniature ? null : onActivate ? 'boardInPlay' : 'board', focusCursor);
  useFreshPress(viewport, 'board');

  function hover(cell: Cell | null): void {
    if (input.keysFollowMouse) hovered.current = cell;
    input.onHover?.(cell);
  }

  return {
    onPointerMove: ({ pointerType, target }) => pointerType === 'mouse' && hover(cellOfElement(size, target)),
    // The board may also scroll under a mouse that is still.
    onPointerOver: ({ target }) => hovered.current !== null && hover(cellOfElement(size, target)),
    onPointerLeave: () => hover(null),
    onKeyUp: ({ key }) => key === 'Tab' && (hovered.current = null),
    onFocus({ target }) {
      const cell = cellOfElement(size, target);
      if (cell === null) return;
      if (cell !== hovered.current) hovered.current = null;
      setCursor(cell);
      input.onFocusCell?.(cell);
    },
    onBlur: () => input.onFocusCell?.(null),
  };
}
