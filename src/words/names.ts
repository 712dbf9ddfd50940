import { DEFAULT_TEAM_NAMES, type Player } from '@/rules/battleship/players';
import { isShipId } from '@/rules/battleship/presets';
import { isolated } from './usersText';
import type { Say } from './words';

// Data holds ids, and these word them. A name that is no id is one that somebody typed, and stays as typed.

/** `heading` is for a name that stands alone or begins a sentence. */
export function shipName(say: Say, name: string, place: 'sentence' | 'heading' = 'sentence'): string {
  // Ships of one kind are told apart by a number: "boat 2".
  const [, id, number] = /^(.*?)(?: (\d+))?$/s.exec(name)!;
  if (!isShipId(id)) return isolated(name);
  const ship = say(`ship.${id}`, { place });
  return number ? say('ship.numbered', { ship, number }) : ship;
}

export function teamName(say: Say, { name, level }: Player): string {
  if (level) return say(`level.${level}`);
  if (name === DEFAULT_TEAM_NAMES[0]) return say('team.blue');
  return name === DEFAULT_TEAM_NAMES[1] ? say('team.red') : isolated(name);
}
