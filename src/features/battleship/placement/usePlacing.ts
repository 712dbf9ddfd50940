import { useState } from 'react';
import { parsePlacementLine } from '@/formats/placementLine';
import type { Result } from '@/lib/result';
import { isolated } from '@/lib/words';
import { rotateShip } from '@/rules/battleship/placement';
import type { Direction, Draft, Placement, Rules, Seat } from '@/rules/battleship/types';
import { fleetArranged, fleetDeployed, shipPlaced } from '@/store/battleship/events';
import { arrangeAtRandom } from '@/store/battleship/fleet';
import { selectRules } from '@/store/battleship/selectors';
import { inputRefused, refusalDismissed, selectRefusal, tryInput } from '@/store/game/refusal';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

export interface Placing {
  rules: Rules;
  draft: Draft;
  selected: number | null;
  /** The way that the selected ship runs, on the board or in hand. */
  direction: Direction;
  /** What the last command did. */
  message: string | null;
  select(ship: number | null): void;
  place(ship: number, placement: Placement): boolean;
  rotate(): void;
  type(line: string): boolean;
  randomise(): void;
  placeTheRest(): void;
  clear(): void;
  deploy(): void;
}

const DIRECTION_WORDS = { h: 'across', v: 'down' };

/** The commands of the placement screen. The draft is in the store; the selection, like focus, is not. */
export function usePlacing(seat: Seat, draft: Draft): Placing {
  const dispatch = useAppDispatch();
  const rules = useAppSelector(selectRules);
  const [selected, setSelected] = useState<number | null>(null);
  const [directionInHand, setDirectionInHand] = useState<Direction>('h');
  const [message, setMessage] = useState<Placing['message']>(null);

  const isRefused = useAppSelector(selectRefusal) !== null;

  function say(text: string | null): void {
    if (isRefused) dispatch(refusalDismissed());
    setMessage(text);
  }
  function accepts<T>(result: Result<T>): result is { ok: true; value: T } {
    if (!result.ok) dispatch(inputRefused(result.error));
    return result.ok;
  }

  function select(ship: number | null): void {
    setSelected(ship);
    if (ship === null) say(null);
    else say(`The ${isolated(rules.ships[ship].name)} is selected. Choose its first cell, or turn it.`);
  }

  function place(ship: number, placement: Placement): boolean {
    if (!dispatch(tryInput(shipPlaced({ seat, ship, placement })))) return false;
    const waiting = draft[ship] ? -1 : draft.findIndex((other, index) => !other && index !== ship);
    setSelected(waiting < 0 ? ship : waiting);
    const next = waiting < 0 ? '' : ` Next, the ${isolated(rules.ships[waiting].name)}.`;
    say(
      `The ${isolated(rules.ships[ship].name)} runs ${DIRECTION_WORDS[placement.direction]} from ${placement.at}.${next}`,
    );
    return true;
  }

  function rotate(): void {
    if (selected === null) return void dispatch(inputRefused({ code: 'no-ship-chosen' }));
    const placement = draft[selected];
    if (placement) {
      const turned = rotateShip(rules, draft, selected, placement);
      if (accepts(turned)) place(selected, turned.value);
      return;
    }
    const direction = directionInHand === 'h' ? 'v' : 'h';
    setDirectionInHand(direction);
    say(
      `The ${isolated(rules.ships[selected].name)} will run ${DIRECTION_WORDS[direction]}. Choose its first cell.`,
    );
  }

  const directionOf = (ship: number | null): Direction =>
    (ship !== null && draft[ship]?.direction) || directionInHand;

  function type(line: string): boolean {
    const typed = parsePlacementLine(rules, line, selected);
    if (!accepts(typed)) return false;
    const { ship, at, direction = directionOf(ship) } = typed.value;
    return place(ship, { at, direction });
  }

  function arrange(kept: Draft, text: string): void {
    if (!dispatch(arrangeAtRandom(seat, kept))) return;
    setSelected(null);
    say(text);
  }

  return {
    ...{ rules, draft, selected, message, select, place, rotate, type },
    direction: directionOf(selected),
    randomise: () => arrange([], 'The fleet was placed at random.'),
    placeTheRest: () => arrange(draft, 'The rest were placed at random.'),
    clear() {
      dispatch(fleetArranged({ seat, draft: draft.map(() => null) }));
      select(0);
    },
    deploy: () => dispatch(fleetDeployed({ seat })),
  };
}
