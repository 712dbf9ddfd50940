// Shows why a cell is safe, or a mine: in a few easy steps where it can, and else by the numbers that prove it together.
import type { Cell } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { ok, type Result } from '@/lib/result';
import { usesCount, type ProofStep } from '@/rules/minesweeper/proof';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { countRegion, writeOdds } from './countRegion';
import {
  knowledgeOf,
  liveClues,
  MINED,
  nearestFirst,
  prove,
  SAFE,
  suppose,
  UNKNOWN,
  withNoneToSpare,
  type Knowledge,
} from './knowledge';
import { buildLattice } from './lattice';
import { solve } from './odds';
import { stepsByCount, stepsFrom } from './patterns';
import { findRegions, type Region } from './regions';
import { tilted } from './shareMines';

/** Nobody would follow a longer chain. */
const MOST_STEPS = 8;
/** Most chains keep to this many of the nearest numbers, which spares a look at the rest of a large board. */
const NEAR_CLUES = 60;
/** How many of the nearest numbers to try together. */
const REACHES = [4, 12, 32];
const PROOF_STEPS = 100_000;

/** How a cell was settled. `effort` includes that of the cells that the step rests on. */
interface Finding {
  step: ProofStep;
  effort: number;
}

/** One number is easiest, then a pattern with a name, the longer the better. */
const effortOf = ({ numbers, pattern }: ProofStep): number =>
  pattern ? 1 + 1 / pattern.length : 1 + Math.abs(numbers.length - 1) * 0.6;

/** Takes every step that it can, round by round, until the target is settled. Gives the steps that led there. */
function chainTo(start: Knowledge, target: Cell, only?: ReadonlySet<Cell>): ProofStep[] | null {
  const knowledge = suppose(start);
  const findings = new Map<Cell, Finding>();
  let mayCount = !only;
  while (!findings.has(target)) {
    const isWanted = (clue: Cell): boolean => knowledge.unknownAround[clue] > 0 && (!only || only.has(clue));
    const clues = [...new Set(knowledge.changed.splice(0))].filter(isWanted);
    if (clues.length === 0 && !mayCount) return null;
    const steps =
      clues.length > 0 ? clues.flatMap((clue) => stepsFrom(knowledge, clue)) : stepsByCount(knowledge);
    mayCount &&= clues.length > 0;

    const round = new Map<Cell, Finding>();
    for (const step of steps) {
      const earlier = new Set(step.known.map((cell) => findings.get(cell)));
      const finding = { step, effort: effortOf(step) + sum([...earlier].map((each) => each?.effort ?? 0)) };
      for (const cell of [...step.safe, ...step.mines]) {
        const rival = round.get(cell);
        if (knowledge.proved[cell] === UNKNOWN && (!rival || finding.effort < rival.effort))
          round.set(cell, finding);
      }
    }
    round.forEach((finding, cell) => {
      findings.set(cell, finding);
      prove(knowledge, cell, finding.step.mines.includes(cell) ? MINED : SAFE);
    });
  }
  return stepsBehind(findings, target);
}

/** In the order that they were found, and each with only the cells that are needed of it. */
function stepsBehind(findings: Map<Cell, Finding>, target: Cell): ProofStep[] {
  const needed = new Set([target]);
  for (const cell of needed) for (const known of findings.get(cell)?.step.known ?? []) needed.add(known);
  const steps = new Set([...findings].filter(([cell]) => needed.has(cell)).map(([, { step }]) => step));
  return [...steps].map((step) => {
    const isNeeded = (cell: Cell): boolean => needed.has(cell) && findings.get(cell)?.step === step;
    // A row's mines are the pattern itself.
    const isRow = step.rule === 'oneTwoOne' || step.rule === 'oneTwoTwoOne';
    return {
      ...step,
      safe: step.safe.filter(isNeeded),
      mines: isRow ? step.mines : step.mines.filter(isNeeded),
    };
  });
}

const allOf = (steps: readonly ProofStep[], part: 'numbers' | 'known' | 'safe' | 'mines'): Cell[] =>
  [...new Set(steps.flatMap((step) => step[part]))].sort((a, b) => a - b);

/** A count needs every mine found, which may take a hundred steps. One step then stands for them. */
function withCountShortened(chain: ProofStep[], shownMines: readonly Cell[]): ProofStep[] {
  const count = chain.findIndex(usesCount);
  if (count < 0 || chain.length <= MOST_STEPS) return chain;
  const [before, after] = [chain.slice(0, count), chain.slice(count)];
  const used = new Set(allOf(after, 'known'));
  const safe = allOf(before, 'safe').filter((cell) => used.has(cell));
  return [
    {
      rule: 'found',
      numbers: allOf(before, 'numbers'),
      known: [...shownMines],
      safe,
      mines: allOf(before, 'mines'),
    },
    ...after,
  ];
}

/** Numbers that settle the cell without the count of mines: a few with none to spare, or else all that bear on it. */
function numbersTogether(
  knowledge: Knowledge,
  nearest: Cell[],
  target: Cell,
  chain: ProofStep[] | null,
): Cell[] | null {
  const odds = new Float64Array(knowledge.numbers.length);
  const regionOf = (clues: readonly Cell[]): Region | undefined =>
    findRegions(knowledge, clues).find((groups) => groups.some((group) => group.cells.includes(target)));

  function isProof(clues: readonly Cell[]): boolean {
    const region = regionOf(clues);
    const lattice = region && buildLattice(region, { steps: PROOF_STEPS });
    const counted = lattice && countRegion(lattice);
    if (counted) writeOdds(counted, tilted(counted, 0).chances, odds);
    return Boolean(counted) && Number.isInteger(odds[target]);
  }

  const few = REACHES.map((reach) => nearest.slice(0, reach)).find(isProof);
  if (few) return withNoneToSpare(few, isProof);
  if (chain && !chain.some(usesCount)) return allOf(chain, 'numbers');
  if (!isProof(nearest)) return null;
  return [...new Set(regionOf(nearest)!.flatMap(({ clues }) => clues.map(({ cell }) => cell)))];
}

/** For a cell that the odds have shown to be certain. */
export function proofOf(
  position: FieldPosition,
  target: Cell,
  isMine: boolean,
  shownMines: readonly Cell[] = [],
): ProofStep[] {
  const knowledge = knowledgeOf(position, shownMines);
  const nearest = nearestFirst(position.rules, liveClues(knowledge), target);
  const near = chainTo(knowledge, target, new Set(nearest.slice(0, NEAR_CLUES)));
  const chain = near ?? chainTo(knowledge, target);
  const short = chain && withCountShortened(chain, shownMines);
  if (short && short.length <= MOST_STEPS) return short;

  const numbers = numbersTogether(knowledge, nearest, target, chain);
  return [
    {
      rule: numbers ? 'together' : 'togetherWithCount',
      numbers: numbers ?? nearest,
      known: [...shownMines],
      safe: isMine ? [] : [target],
      mines: isMine ? [target] : [],
    },
  ];
}

/** The numbers that a proof rests on. None, if it needs the count of mines too. */
export const numbersIn = (proof: readonly ProofStep[]): Cell[] =>
  proof.some(usesCount) ? [] : allOf(proof, 'numbers');

/** The proof for any covered cell. It has no steps if the cell is not certain. */
export function explainCell(
  position: FieldPosition,
  target: Cell,
  shownMines: readonly Cell[] = [],
): Result<ProofStep[]> {
  const solved = solve(knowledgeOf(position, shownMines));
  if (!solved.ok) return solved;
  const risk = solved.value.odds[target];
  return ok(Number.isInteger(risk) ? proofOf(position, target, risk === 1, shownMines) : []);
}
