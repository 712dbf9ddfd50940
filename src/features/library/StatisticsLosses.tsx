import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Explained } from '@/components/Explained';
import { LineGraph, roundTicks } from '@/components/LineGraph';
import { useSay } from '@/components/Words';
import { shotsLostByLevel } from '@/engine/battleship/review/reportCard';
import { hrefOf } from '@/features/shared/routing/routing';
import { variantKey } from '@/formats/record/summarise';
import { meanOf, sum } from '@/lib/lists';
import { capitalised, counted } from '@/lib/words';
import { PRESETS } from '@/rules/battleship/presets';
import { MEASURED_LEVELS, type ReasonCode } from '@/rules/battleship/review';
import type { ListedGame } from '@/services/library/types';
import { paths } from '@/store/routes';
import { variantName } from '@/words/names';
import { inShots } from '@/words/review';
import styles from './Statistics.module.less';
import { GRAPHED_GAMES, showsLosses } from './tally';

const KINDS_LISTED = 4;
const DAY_FORMAT = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const LOST_MEANING =
  'The extra shots that a game took because of where you chose to fire, with luck left out. Lower is better. The dashed lines show what each computer player loses in a whole game.';

interface Props {
  /** Latest first. */
  games: ListedGame[];
}

/** Of games under one set of rules, since losses under different rules do not compare. */
function LossGraph({ games }: Props): ReactNode {
  const say = useSay();
  const shown = games.slice(0, GRAPHED_GAMES).reverse();
  const losses = shown.map((game) => game.shotsLost!);
  const { rules } = shown[0];
  const levels = rules.kind === 'battleship' && rules.preset ? shotsLostByLevel(PRESETS[rules.preset]) : null;
  const ticks = roundTicks(0, Math.max(...losses, levels?.cadet ?? 0), 4);
  return (
    <figure className={styles.figure}>
      <figcaption>
        <Explained meaning={LOST_MEANING}>
          Shots lost per game, {variantName(say, rules)}: {meanOf(losses).mean.toFixed(1)} on average
        </Explained>
      </figcaption>
      <LineGraph
        label={`Shots lost, oldest first: ${losses.map((lost) => lost.toFixed(1)).join(', ')}`}
        values={losses}
        dotted
        scale={[0, ticks.at(-1)!]}
        valueTicks={ticks.map((at) => ({ at, label: `${at}` }))}
        indexTicks={[...new Set([0, shown.length - 1])].map((at) => ({
          at,
          label: DAY_FORMAT.format(shown[at].playedAt),
        }))}
        levels={
          levels ? MEASURED_LEVELS.map((level) => ({ at: levels[level], label: capitalised(level) })) : []
        }
      />
      <p>{counted(shown.length, 'game')}, oldest first. Lower is better.</p>
    </figure>
  );
}

function CostliestKinds({ games }: Props): ReactNode {
  const say = useSay();
  const codes = new Set(games.flatMap(({ lostTo = {} }) => Object.keys(lostTo) as ReasonCode[]));
  const kinds = [...codes]
    .map((code) => ({ code, lost: sum(games.map(({ lostTo }) => lostTo?.[code] ?? 0)) / games.length }))
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, KINDS_LISTED);
  if (kinds.length === 0) return null;
  return (
    <div className={styles.kinds}>
      <h3>What costs you most</h3>
      <ol>
        {kinds.map(({ code, lost }, place) => (
          <li key={code}>
            <div>
              <b>{say(`reason.${code}`)}</b>{' '}
              <small>{lost < 0.05 ? 'under 0.1 shot' : inShots(say, lost)} a game</small>
              <i style={{ width: `${(100 * lost) / kinds[0].lost}%` }} />
            </div>
            <ButtonLink
              variant={place === 0 ? 'primary' : 'soft'}
              href={hrefOf(paths.practice(code))}
              aria-label={`Practise: ${say(`reason.${code}`)}`}
            >
              Practise
            </ButtonLink>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** What the player's choices cost in Battleship: over time, and by kind of mistake. */
export function StatisticsLosses({ games }: Props): ReactNode {
  const reviewed = games.filter(showsLosses);
  const keys = [...new Set(reviewed.map(({ rules }) => variantKey(rules)))];
  return (
    <>
      {keys.map((key) => (
        <LossGraph key={key} games={reviewed.filter(({ rules }) => variantKey(rules) === key)} />
      ))}
      <CostliestKinds games={reviewed} />
    </>
  );
}
