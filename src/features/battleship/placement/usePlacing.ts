import { useState } from 'react';
import { useSay } from '@/components/Words';
import { parsePlacementLine } from '@/formats/placementLine';
import type { Result } from '@/lib/result';
import { rotateShip } from '@/rules/battleship/placement';
import type { Direction, Draft, Placement, Rules, Seat } from '@/rules/battleship/types';
import { fleetArranged, fleetDeployed, shipPlaced } from '@/store/battleship/events';
import { arrangeAtRandom } from '@/store/battleship/fleet';
import { hidingAsked, selectIsHiding } from '@/store/battleship/scouting';
import { selectRules } from '@/store/battleship/selectors';
import { inputRefused, refusalDismissed, selectRefusal, tryInput } from '@/store/game/refusal';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { shipName } from '@/words/names';
import { sentences, type Say } from '@/words/words';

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
  hide(): void;
  placeTheRest(): void;
  clear(): void;
  deploy(): void;
}

/** The facts of `message`, which is worded afresh when the language changes. */
type Done =
  | { kind: 'allAtRandom' | 'restAtRandom' | 'hidden' }
  | { kind: 'selected'; ship: number }
  | { kind: 'turned'; ship: number; direction: Direction }
  | { kind: 'placed'; ship: number; placement: Placement; next: number | null };

function describeDone(say: Say, { ships }: Rules, done: Done): string {
  if (!('ship' in done)) return say(`placing.${done.kind}`);
  const ship = shipName(say, ships[done.ship].name, 'sentence');
  if (done.kind === 'selected') return say('placing.selected', { ship });
  if (done.kind === 'turned') return say('placing.turned', { ship, direction: done.direction });
  const { placement, next } = done;
  const placed = say('placing.placed', { ship, direction: placement.direction, cell: placement.at });
  return next === null
    ? placed
    : sentences(placed, say('placing.next', { ship: shipName(say, ships[next].name, 'sentence') }));
}

/** The rules with each ship named as the player reads it, less the unseen marks that isolate a name. */
const withShownNames = (say: Say, rules: Rules): Rules => ({
  ...rules,
  ships: rules.ships.map((ship) => ({
    ...ship,
    name: shipName(say, ship.name).replace(/[\u2068\u2069]/g, ''),
  })),
});

/** The commands of the placement screen. The draft is in the store; the selection, like focus, is not. */
export function usePlacing(seat: Seat, draft: Draft): Placing {
  const say = useSay();
  const dispatch = useAppDispatch();
  const rules = useAppSelector(selectRules);
  const [selected, setSelected] = useState<number | null>(null);
  const [directionInHand, setDirectionInHand] = useState<Direction>('h');
  const [done, setDone] = useState<Done | null>(null);

  const isRefused = useAppSelector(selectRefusal) !== null;
  const isHiding = useAppSelector(selectIsHiding);

  // A refusal ends the search for hiding places, and leaves the fleet as it was.
  if (isRefused && done?.kind === 'hidden') setDone(null);

  function report(latest: Done | null): void {
    if (isRefused) dispatch(refusalDismissed());
    setDone(latest);
  }
  function accepts<T>(result: Result<T>): result is { ok: true; value: T } {
    if (!result.ok) dispatch(inputRefused(result.error));
    return result.ok;
  }

  function select(ship: number | null): void {
    setSelected(ship);
    report(ship === null ? null : { kind: 'selected', ship });
  }

  function place(ship: number, placement: Placement): boolean {
    if (!dispatch(tryInput(shipPlaced({ seat, ship, placement })))) return false;
    const waiting = draft[ship] ? -1 : draft.findIndex((other, index) => !other && index !== ship);
    setSelected(waiting < 0 ? ship : waiting);
    report({ kind: 'placed', ship, placement, next: waiting < 0 ? null : waiting });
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
    report({ kind: 'turned', ship: selected, direction });
  }

  const directionOf = (ship: number | null): Direction =>
    (ship !== null && draft[ship]?.direction) || directionInHand;

  function type(line: string): boolean {
    const writing = { columns: say.columns, h: say('placing.typed.h'), v: say('placing.typed.v') };
    const typed = parsePlacementLine(withShownNames(say, rules), line, selected, writing);
    if (!accepts(typed)) return false;
    const { ship, at, direction = directionOf(ship) } = typed.value;
    return place(ship, { at, direction });
  }

  function arrange(kept: Draft, kind: 'allAtRandom' | 'restAtRandom'): void {
    if (!dispatch(arrangeAtRandom(seat, kept))) return;
    setSelected(null);
    report({ kind });
  }

  return {
    rules,
    draft,
    selected,
    select,
    place,
    rotate,
    type,
    message: isHiding ? say('placing.hiding') : done && describeDone(say, rules, done),
    direction: directionOf(selected),
    randomise: () => arrange([], 'allAtRandom'),
    hide() {
      dispatch(hidingAsked({ seat }));
      setSelected(null);
      report({ kind: 'hidden' });
    },
    placeTheRest: () => arrange(draft, 'restAtRandom'),
    clear() {
      dispatch(fleetArranged({ seat, draft: draft.map(() => null) }));
      select(0);
    },
    deploy: () => dispatch(fleetDeployed({ seat })),
  };
}
