import { cellName } from '@/lib/coordinates';
import { shipCells } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Direction, Options, Report } from '@/rules/battleship/types';
import type { LessonName } from '@/store/game/practiceQueue';
import type { Drill } from './practice';

// The new player's set: for each reason, a simple position and the shot that tempts. A test holds each to the engine.

interface Lesson {
  options?: Partial<Options>;
  misses: string;
  hits?: string;
  /** Where each ship sank, in the fleet's order, with a dash for one that is afloat. */
  wrecks?: string;
  played: string;
  others?: string;
}

const LESSONS: Record<LessonName, Lesson> = {
  'left-hit': { misses: 'A8 A4 F3', hits: 'B8', played: 'A7' },
  'off-line': { misses: 'C5 G10 J2', hits: 'A4 A5', wrecks: '- - G9h', played: 'B5' },
  'no-room': { misses: 'B1 A2 G3 D7 F7 E8 E6', played: 'E7' },
  edge: { misses: 'J8 D6', wrecks: '- - - - J1v', played: 'J10' },
  'near-miss': { misses: 'D5 F5 E4 E7 G8', played: 'E5' },
  'wrong-side': { misses: 'G6 H7 C1', hits: 'H5', wrecks: '- - B8h F3h', played: 'H6' },
  'near-wreck': { misses: 'H8 B2', wrecks: 'C4h D6h - - B5h', played: 'D5' },
  'off-pattern': {
    misses: 'A1 C1 E1 G1 I1 B2 D2 F2 H2 J2 A3 C3 E3 G3 I3 B4 D4 F4 H4 J4 A5 C5 E5 G5 I5 B6 D6 F6 H6 J6 A7 C7',
    wrecks: 'A10h F10h A9h D9h',
    played: 'H7',
  },
  'ruled-out': { misses: 'C5 E8 G3 H6', hits: 'F6', wrecks: 'A10h A1v J1v J7v', played: 'G7' },
  'would-touch': { options: { touching: false }, misses: 'C3 H7', hits: 'E5', played: 'F6' },
  'same-ships': {
    options: { salvo: true },
    misses: 'B2 H3 C8',
    wrecks: '- F1h A10h J5v A5v',
    played: 'G5',
    others: 'E5',
  },
};

const wordsOf = (text = ''): string[] => text.split(' ').filter(Boolean);

export function lessonDrill(name: LessonName): Drill {
  const { options, misses, hits, wrecks, played, others } = LESSONS[name];
  const rules = { ...CLASSIC, ...options };
  const sinkings = wordsOf(wrecks).flatMap((word, ship): Report[] => {
    if (word === '-') return [];
    const wreck = { at: word.slice(0, -1), direction: word.slice(-1) as Direction };
    const [last, ...earlier] = shipCells(rules, ship, wreck).map((cell) => cellName(rules, cell));
    return [
      ...earlier.map((cell): Report => ({ cell, outcome: 'hit' })),
      { cell: last, outcome: 'sunk', ship, wreck },
    ];
  });
  const told = (cells: string | undefined, outcome: Report['outcome']): Report[] =>
    wordsOf(cells).map((cell) => ({ cell, outcome }));
  return {
    position: { rules, reports: [...told(misses, 'miss'), ...sinkings, ...told(hits, 'hit')] },
    played,
    others: wordsOf(others),
  };
}
