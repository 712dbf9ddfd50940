import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Explained } from '@/components/Explained';
import { Graph } from '@/components/Graph';
import { LineGraph, roundTicks } from '@/components/LineGraph';
import { useSay } from '@/components/Words';
import { shotsLostByLevel } from '@/engine/battleship/review/reportCard';
import { hrefOf } from '@/features/shared/routing/routing';
import { variantKey } from '@/formats/record/summarise';
import { meanOf, sum } from '@/lib/lists';
import { LEVELS } from '@/rules/battleship/players';
import { PRESETS } from '@/rules/battleship/presets';
import type { ReasonCode } from '@/rules/battleship/review';
import type { ListedGame } from '@/services/library/types';
import { paths } from '@/store/routes';
import { percentText } from '@/words/figures';
import { variantName } from '@/words/names';
import { inShots } from '@/words/review';
import { GRAPHED_GAMES, showsLosses } from './gameFigures';
import styles from './Statistics.module.less';

const KINDS_LISTED = 4;
/** So that the first few games are bars, not slabs. */
const LEAST_GRAPH_WIDTH = 20;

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
        <Explained meaning={say('statistics.lostMeaning')}>
          {say('statistics.lost', { variant: variantName(say, rules), mean: meanOf(losses).mean })}
        </Explained>
      </figcaption>
      <LineGraph
        label={say('statistics.lostGraph', {
          figures: say.list(
            losses.map((lost) => say('statistics.lostFigure', { lost })),
            'commas',
          ),
        })}
        values={losses}
        dotted
        scale={[0, ticks.at(-1)!]}
        valueTicks={ticks.map((at) => ({ at, label: say('statistics.count', { count: at }) }))}
        indexTicks={[...new Set([0, shown.length - 1])].map((at) => ({
          at,
          label: say('statistics.day', { time: shown[at].playedAt }),
        }))}
        levels={levels ? LEVELS.map((level) => ({ at: levels[level], label: say(`level.${level}`) })) : []}
      />
      <p>{say('statistics.lostNote', { count: shown.length })}</p>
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
      <h3>{say('statistics.costliest')}</h3>
      <ol>
        {kinds.map(({ code, lost }, place) => (
          <li key={code}>
            <div>
              <b>{say(`reason.${code}`)}</b>{' '}
              <small>
                {lost < 0.05
                  ? say('statistics.tinyCost', { least: 0.1 })
                  : say('statistics.cost', { cost: inShots(say, lost) })}
              </small>
              <i style={{ width: `${(100 * lost) / kinds[0].lost}%` }} />
            </div>
            <ButtonLink
              variant={place === 0 ? 'primary' : 'soft'}
              href={hrefOf(paths.practice(code))}
              aria-label={say('statistics.practiseMistake', { mistake: say(`reason.${code}`) })}
            >
              {say('statistics.practise')}
            </ButtonLink>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** What the player's choices cost in Battleship: over time, and by kind of mistake. */
export function ShotsLost({ games }: Props): ReactNode {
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

/** How good the player's choices were in Minesweeper. */
export function AccuracyGraph({ games }: Props): ReactNode {
  const say = useSay();
  const reviewed = games
    .filter((game) => typeof game.accuracy === 'number')
    .slice(0, GRAPHED_GAMES)
    .reverse();
  const accuracies = reviewed.map((game) => game.accuracy!);
  if (accuracies.length === 0) return null;
  const ratings = say.list(
    accuracies.map((accuracy) => percentText(say, accuracy)),
    'commas',
  );
  return (
    <figure className={styles.figure}>
      <figcaption>
        {say('statistics.ratings', { mean: percentText(say, meanOf(accuracies).mean) })}
      </figcaption>
      <Graph
        label={say('statistics.ratingsGraph', { ratings })}
        bars={accuracies.map((accuracy) => ({ value: accuracy, reference: 1, tone: 'success' }))}
        total={Math.max(LEAST_GRAPH_WIDTH, accuracies.length)}
      />
      <p>{say('statistics.ratingsNote', { moment: say('figure.moment', { time: reviewed[0].playedAt }) })}</p>
    </figure>
  );
}
