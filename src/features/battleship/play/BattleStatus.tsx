import { useEffect, useState, type ReactNode } from 'react';
import { Status } from '@/components/Status';
import { Sentence, useSay } from '@/components/Words';
import type { Advice } from '@/engine/battleship/types';
import { useRefusal } from '@/features/shared/page/Page';
import { enemyOf } from '@/rules/battleship/players';
import { lastRunBy, lastVolleyBy, seatToMove } from '@/rules/battleship/standing';
import type { Rules, Shot } from '@/rules/battleship/types';
import { PACE_MS, selectComputerToMove } from '@/store/battleship/computer';
import { selectHint, selectIsHintFresh, selectSinkingChance } from '@/store/battleship/hint';
import { selectShots } from '@/store/battleship/shots';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { selectPace } from '@/store/settings';
import type { RootState } from '@/store/types';
import { percentText } from '@/words/figures';
import { shipName } from '@/words/names';
import type { Say } from '@/words/words';
import { hintText, selectStatusFacts, statusText, type GameStatus, type StatusFacts } from './statusText';

interface Sinkings {
  shots: Shot[];
  /** The ships were the player's own. */
  own: boolean;
  /** The chance that the shot had, if it was the player's and that is known. */
  chance: number | null;
}

/** The sinkings that are news at this step. */
function latestSinkings(
  { view, step, viewer, board, isFromLink }: StatusFacts,
  chance: number | null,
): Sinkings | null {
  if (step === 0) return null;
  const sank = ({ outcome }: Shot): boolean => outcome === 'sunk';
  if (view.shots[step - 1].seat !== viewer) {
    const suffered = lastRunBy(view, enemyOf(viewer), step).filter(sank);
    if (suffered.length > 0) return { shots: suffered, own: !isFromLink, chance: null };
    // Only the computer answers too soon for the player to have read of their own sinking.
    if (board.mode !== 'versus') return null;
  }
  const made = lastVolleyBy(view, viewer, step).filter(sank);
  return made.length > 0 ? { shots: made, own: false, chance } : null;
}

const em = (words: ReactNode[]): ReactNode => <em>{words}</em>;

function SinkingHeadline({ rules, shots, own, chance }: Sinkings & { rules: Rules }): ReactNode {
  const say = useSay();
  if (shots.length > 1)
    return (
      <Sentence
        id={own ? 'sinking.severalOfYours' : 'sinking.several'}
        values={{ em, count: shots.length }}
      />
    );
  const [{ cell, ship: sunk }] = shots;
  const ship = shipName(say, rules.ships[sunk!].name, own ? 'sentence' : 'heading');
  if (chance === null)
    return <Sentence id={own ? 'sinking.yours' : 'sinking.at'} values={{ em, ship, cell }} />;
  if (chance >= 1) return <Sentence id="sinking.sure" values={{ em, ship }} />;
  const figure = percentText(say, chance);
  const article = /^(8|1[18]\D)/.test(figure) ? 'an' : 'a';
  return <Sentence id="sinking.onChance" values={{ em, ship, article, chance: figure }} />;
}

/** A sinking takes the headline, so whose turn it is moves to the end of the detail. */
function underSinking(
  say: Say,
  status: GameStatus,
  { view, step, viewer, board, isFromLink }: StatusFacts,
): GameStatus {
  // The chance takes the cell's place in the headline, and a solo game's detail does not name it.
  if (board.mode === 'solo') return { ...status, spoken: status.spoken ?? status.headline };
  const isOwnTurn = (view.shots[step]?.seat ?? seatToMove(view)) === viewer;
  if (board.mode === 'hotseat' && !isOwnTurn) return status;
  const turn = isOwnTurn && !isFromLink ? say('battle.yourTurn') : status.headline;
  return { ...status, detail: `${status.detail} ${turn}` };
}

const SECOND = 1000;

const selectIsCountingDown = (state: RootState): boolean =>
  selectPace(state) === 'countdown' && selectComputerToMove(state) !== null;

/** Seconds until the computer fires. They are only for show, so they stay out of the action log. */
function useCountdown(): number | null {
  const counting = useAppSelector(selectIsCountingDown);
  const history = useAppSelector(selectShots);
  const [tick, setTick] = useState({ history, seconds: 0 });

  useEffect(() => {
    if (!counting) return;
    let seconds = 0;
    const timer = setInterval(() => setTick({ history, seconds: ++seconds }), SECOND);
    return () => clearInterval(timer);
  }, [counting, history]);

  return counting
    ? Math.max(1, PACE_MS.countdown / SECOND - (tick.history === history ? tick.seconds : 0))
    : null;
}

/** A hint is spoken once, on the turn that it was asked for. A heat map left on then leaves the status alone. */
const selectFreshHint = (state: RootState): Advice | null =>
  selectIsHintFresh(state) ? selectHint(state) : null;

const TONES = { won: 'success', lost: 'danger' } as const;

export function BattleStatus(): ReactNode {
  const say = useSay();
  const facts = useAppSelector(selectStatusFacts);
  const chance = useAppSelector(selectSinkingChance);
  const advice = useAppSelector(selectFreshHint);
  const rewound = useAppSelector(selectIsRewound);
  const seconds = useCountdown();
  const refusal = useRefusal();

  const { rules, solo } = facts.view;
  const usual = statusText(say, facts);
  const sinkings = usual.result ? null : latestSinkings(facts, chance);
  const { result, headline, detail, spoken } = sinkings ? underSinking(say, usual, facts) : usual;
  const withCountdown = (turn: string): string =>
    seconds === null || rewound ? turn : say('duel.countdown', { turn, seconds });
  const lines = sinkings
    ? { headline: <SinkingHeadline rules={rules} {...sinkings} />, detail: withCountdown(detail) }
    : { headline: withCountdown(headline), detail };
  const hint = advice && hintText(say, rules, advice);
  return (
    <Status
      {...lines}
      // A duel on a phone has no spare line for a hint, and a hint says whose turn it is anyway.
      {...(hint && (solo ? { note: hint } : { headline: hint }))}
      spoken={spoken}
      tone={result && TONES[result]}
      final={result !== undefined}
      refusal={refusal}
    />
  );
}
