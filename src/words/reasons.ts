// Why a shot in Battleship was good or bad, in words.
import type { Judgement, Read, Reason } from '@/rules/battleship/review';
import { shipName } from './names';
import { sentences, type Say } from './words';

/** The better cell is the star on a board, is hidden from a player who may try again, or is named. */
type Answer = 'star' | 'hidden' | 'named';

/** "This opponent has been hiding ships along the edges." */
export const describeHabit = (say: Say, { habit, source }: Read): string =>
  source === 'people' ? say('read.people') : say(`read.${source}`, { habit });

function describeReason(
  say: Say,
  reason: Reason,
  cells: { cell: string; better: string; answer: Answer },
): string {
  const { marks } = reason;
  const { cell } = cells;
  const withRoom = (sentence: string): string => sentences(sentence, say('why.moreRoom', cells));
  const line = (): string => say.list([...marks].sort((a, b) => a.localeCompare(b, 'en', { numeric: true })));
  switch (reason.code) {
    case 'no-room': {
      const { name, size } = reason.ship;
      return say(reason.isLast ? 'why.noRoomForLast' : 'why.noRoom', {
        ship: shipName(say, name, 'sentence'),
        size,
        cell,
      });
    }
    case 'would-touch':
      return say('why.wouldTouch', { mark: marks[0], cell });
    case 'ruled-out': {
      if (!reason.lastShip) return say('why.ruledOut', { cell });
      const ship = shipName(say, reason.lastShip.name, 'sentence');
      return marks.length > 0
        ? say('why.lastIsHit', { ship, mark: marks[0], cell })
        : say('why.lastIsElsewhere', { ship, cell });
    }
    case 'left-hit':
      return say(reason.skips ? 'why.skipsAhead' : 'why.leftHit', { cell, hit: reason.hit });
    case 'off-line':
      return sentences(say('why.offLine', { marks: line() }), say('why.onLine', cells));
    case 'wrong-end':
      return say('why.wrongEnd', { marks: line() });
    case 'wrong-side':
      return withRoom(say('why.wrongSide', { cell, hit: reason.hit }));
    case 'edge':
      return withRoom(say(`why.${reason.place}`));
    case 'near-miss':
      return withRoom(say('why.nearMiss', { marks: say.list(marks), count: marks.length, cell }));
    case 'near-wreck':
      return withRoom(say('why.nearWreck', { cell }));
    case 'cramped':
      return withRoom(say('why.cramped', { cell }));
    case 'off-pattern': {
      const { name, size } = reason.ship;
      return sentences(
        say('why.pattern', { ship: shipName(say, name, 'sentence'), size }),
        say('why.offPattern', cells),
      );
    }
    case 'same-ships':
      return sentences(say('why.sameShips', { cell, mark: marks[0] }), say('why.spreadOut', cells));
    case 'habit':
      return sentences(describeHabit(say, reason), say('why.habitIgnored', cells));
    case 'less-likely':
      return say('why.lessLikely', cells);
    case 'slower':
      return sentences(say('why.slower', { cell }), say('why.lessToSearch', cells));
  }
}

/** In a sentence or two, with no figures. */
export function describeChoice(say: Say, shot: Judgement, answer: Answer): string {
  const { cell, chance, better, reason, read } = shot;
  if (reason && better) return describeReason(say, reason, { cell, better: better.cell, answer });
  if (chance === 1) return say('why.certain');
  if (chance === 0) return say('why.spareGun');
  const aboutStar = better && say('why.good', { better: better.cell, answer });
  if (read) return sentences(describeHabit(say, read), say('why.wellRead', { cell }), aboutStar);
  return aboutStar ?? say('why.best');
}

/** The counts behind a reason about room, where it has any. */
export function describeWays(say: Say, { cell, better, reason }: Judgement): string {
  if (!better || !reason || !('ways' in reason)) return '';
  return say('why.ways', { cell, better: better.cell, here: reason.ways.here, there: reason.ways.better });
}
