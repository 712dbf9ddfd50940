import { sinkingHeadline, type GameStatus } from '@/features/battleship/board/shotText';
import { enemyOf } from '@/rules/battleship/players';
import { lastRunBy, lastVolleyBy, seatToMove } from '@/rules/battleship/standing';
import { selectMode } from '@/store/battleship/board';
import { selectSinkingChance } from '@/store/battleship/hint';
import { selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { selectStep } from '@/store/game/selectors';
import type { RootState } from '@/store/types';

/** A sinking takes the headline, and whose turn it is moves to the end of the detail. */
export function ledBySinking(status: GameStatus, state: RootState): GameStatus {
  const [view, step, viewer] = [selectView(state), selectStep(state), selectViewer(state) ?? 0];
  const mode = selectMode(state);
  if (status.result || step === 0) return status;

  const isPlayer = !selectIsFromLink(state);
  const enemyFiredLast = view.shots[step - 1].seat !== viewer;
  const suffered =
    enemyFiredLast && sinkingHeadline(view.rules, lastRunBy(view, enemyOf(viewer), step), { own: isPlayer });
  // The computer answers too soon for the player to have read of their own sinking.
  const made =
    (!enemyFiredLast || mode === 'versus') &&
    sinkingHeadline(view.rules, lastVolleyBy(view, viewer, step), { chance: selectSinkingChance(state) });
  const sinking = suffered || made;
  if (!sinking) return status;

  const isOwnTurn = (view.shots[step]?.seat ?? seatToMove(view)) === viewer;
  // The chance takes the cell's place in the headline, and a solo game's detail does not name it.
  if (mode === 'solo') return { ...status, ...sinking, spoken: status.spoken ?? status.headline };
  if (mode === 'hotseat' && !isOwnTurn) return { ...status, ...sinking };
  const turn = isOwnTurn && isPlayer ? 'Your turn' : status.headline;
  return { ...status, ...sinking, detail: `${status.detail} ${turn}` };
}
