import { movesToReview } from '@/engine/battleship/review/movesToReview';
import { labelOf, playerSeatOf } from '@/formats/record/summarise';
import type { CheckedRecord } from '@/formats/record/types';
import { symmetryOf, TURNS } from '@/rules/battleship/symmetry';
import type { LessonName } from '@/store/game/practiceQueue';
import type { BattleDrill, Drill } from './practice';
import { lessonDrill } from './practiceLessons';

function turned({ position, played, others }: Drill, turn: number): BattleDrill {
  const { positionOf, cellOf } = symmetryOf(position.rules, turn);
  return {
    kind: 'battleship',
    position: positionOf(position),
    played: cellOf(played),
    others: others.map(cellOf),
  };
}

export const lessonToPractise = (lesson: LessonName, turn: number): BattleDrill =>
  turned(lessonDrill(lesson), turn % TURNS);

/** The position before the player's shot at this index, any way round but the way that it was played. */
export function shotToPractise(
  saved: CheckedRecord & { kind: 'battleship' },
  index: number,
  turn: number,
): BattleDrill | null {
  const seat = playerSeatOf(saved);
  for (const [position, move] of movesToReview(saved.game, seat)) {
    const played = move[index - position.reports.length];
    if (!played) continue;
    const others = move.filter((shot) => shot !== played).map(({ cell }) => cell);
    return {
      ...turned({ position, played: played.cell, others }, 1 + (turn % (TURNS - 1))),
      game: { label: labelOf(saved.record), seat },
    };
  }
  return null;
}
