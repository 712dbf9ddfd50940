import { capitalised, isolated, percent, withArticle } from '@/lib/words';
import type { Rules, Shot } from '@/rules/battleship/types';
import { enemyOf } from '@/rules/battleship/players';
import { lastRunBy, lastVolleyBy, seatToMove } from '@/rules/battleship/standing';
import { selectMode } from '@/store/battleship/board';
import { selectSinkingChance } from '@/store/battleship/hint';
import { selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { selectStep } from '@/store/game/selectors';
import type { RootState } from '@/store/types';

/** The message at one step. It depends on nothing after that step. */
export interface GameStatus {
  /** The headline's opening words, when they tell of a sinking. */
  lead?: string;
  headline: string;
  detail: string;
  spoken?: string;
  /** Set at the step where the game ends. */
  result?: 'won' | 'lost';
}

/** "a 34% shot", "an 80% shot" or "a sure shot". */
function chanceText(chance: number): string {
  const figure = percent(chance);
  return figure === '100%' ? 'a sure shot' : withArticle(`${figure} shot`);
}

/** "Cruiser sunk, on a 34% shot" or "Your cruiser sunk at H2", if any of these shots sank a ship. */
export function sinkingHeadline(
  rules: Rules,
  volley: readonly Shot[],
  { own = false, chance = null }: { own?: boolean; chance?: number | null },
): Pick<GameStatus, 'lead' | 'headline'> | null {
  const sinkings = volley.filter(({ outcome }) => outcome === 'sunk');
  if (sinkings.length === 0) return null;
  const [{ ship, cell }] = sinkings;
  if (sinkings.length > 1) {
    const ships = own ? 'of your ships' : 'ships';
    return { lead: `${sinkings.length} ${ships} sunk`, headline: ' in one turn' };
  }
  const { name } = rules.ships[ship!];
  return {
    lead: `${own ? `Your ${isolated(name)}` : isolated(capitalised(name))} sunk`,
    headline: chance === null ? ` at ${cell}` : `, on ${chanceText(chance)}`,
  };
}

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
