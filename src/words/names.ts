import type { GameLabel, Variant } from '@/formats/record/types';
import { DEFAULT_TEAM_NAMES, type OpponentId, type Player } from '@/rules/battleship/players';
import { isShipId } from '@/rules/battleship/presets';
import { levelOf } from '@/rules/minesweeper/layout';
import { isolated } from './usersText';
import type { Say } from './words';

// Data holds ids, and these word them. Some ids look like English: `carrier`, `boat 2`, `Blue Team` and `Red Team`.
// A name that is no id is one that somebody typed, and stays as typed.

/** A `label` stands in a list or is typed, and a `heading` stands alone or begins a sentence. */
type Place = 'label' | 'heading' | 'sentence';

export function shipName(say: Say, name: string, place: Place = 'label'): string {
  // Ships of one kind are told apart by a number: "boat 2", or in a sentence "the 2nd boat".
  const [, id, number] = /^(.*?)(?: (\d+))?$/s.exec(name)!;
  if (!isShipId(id)) return isolated(name);
  const ship = say(`ship.${id}`, { place });
  if (!number) return ship;
  return place === 'sentence'
    ? say('ship.ordinal', { ship, number: Number(number) })
    : say('ship.numbered', { ship, number });
}

/** "Captain", "The Captain" or "the Captain". */
export function levelName(say: Say, level: OpponentId, place: Place = 'label'): string {
  const name = say(`level.${level}`);
  return place === 'label' ? name : say('level.withArticle', { name, place });
}

export function teamName(say: Say, { name, level }: Player, place?: Place): string {
  if (level) return levelName(say, level, place);
  if (name === DEFAULT_TEAM_NAMES[0]) return say('team.blue');
  return name === DEFAULT_TEAM_NAMES[1] ? say('team.red') : isolated(name);
}

/** The name to keep for what was typed. A usual name is an id, and its words stand for it. */
export const typedTeamName = (say: Say, typed: string): string =>
  DEFAULT_TEAM_NAMES.find((name) => teamName(say, { name }) === typed.trim()) ?? typed;

/** "Classic", "Custom 12×8 salvo", "Expert no-guess", "20×20 with 50 mines". */
export function variantName(say: Say, variant: Variant): string {
  if (variant.kind === 'battleship') {
    if (variant.preset !== null) return say(`preset.${variant.preset}`);
    const { width, height, salvo, base } = variant;
    if (base) return say(`variant.${base}`, { salvo: salvo ? 'yes' : 'no' });
    return say(salvo ? 'variant.customSalvo' : 'variant.custom', { width, height });
  }
  const { width, height, mines, dealer, imported } = variant;
  const level = levelOf(variant);
  const field =
    level === 'custom' ? say('variant.customField', { width, height, mines }) : say(`fieldLevel.${level}`);
  const dealt =
    dealer === 'random' ? field : say(dealer === 'fixed' ? 'variant.fromFile' : 'variant.noGuess', { field });
  return imported ? say('variant.imported', { variant: dealt }) : dealt;
}

/** The title as it was typed, or else a name made from the game's facts. */
export function gameName(say: Say, label: GameLabel): string {
  const { title, mode, rules, teams, daily, challenger, importedMode } = label;
  if (title !== null) return title;
  if (!teams) return say(`gameName.${importedMode ?? 'minesweeper'}`, { variant: variantName(say, rules) });
  if (daily) return say('gameName.daily', { date: daily });
  if (challenger !== undefined)
    return say('gameName.challenge', { name: teamName(say, { name: challenger }) });
  const [first, second] = teams.map((team) => teamName(say, team));
  return mode === 'solo' ? say('gameName.solo', { team: first }) : say('gameName.duel', { first, second });
}

/** "Firefox on Android". Browsers and systems go by their makers' names in every language. */
export function deviceName(say: Say, { browser, system }: { browser?: string; system?: string }): string {
  if (!system) return browser ?? say('devices.program');
  return browser
    ? say('devices.browserOnSystem', { browser, system })
    : say('devices.programOnSystem', { system });
}
