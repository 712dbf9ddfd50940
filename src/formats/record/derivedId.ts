import { range } from '../../lib/lists';
import { mixSeed } from '../../lib/random';

/** An id that the same text always gives, so that a game that arrives twice is known again. */
export function derivedId(text: string): string {
  const lanes = range(4);
  for (let index = 0; index < text.length; index++) {
    for (let lane = 0; lane < lanes.length; lane++)
      lanes[lane] = mixSeed(lanes[lane], text.charCodeAt(index));
  }
  const hex = lanes.map((lane) => lane.toString(16).padStart(8, '0')).join('');
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}
