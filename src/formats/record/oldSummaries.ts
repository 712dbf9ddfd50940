// Brings the summaries that earlier versions stored, in the page or on a server, up to date.
import { SEATS } from '@/rules/battleship/players';
import { PRESET_NAMES } from '@/rules/battleship/presets';
import type { Seat } from '@/rules/battleship/types';
import { FIELD_LEVELS, LEVEL_NAMES } from '@/rules/minesweeper/layout';
import { recordSchema } from './schema';
import { labelOf } from './summarise';
import type { GameLabel, GameSummary, Variant } from './types';

/** Version 1 stored a variant only in words. These are its words, whatever today's are. */
function variantNamed(kind: GameSummary['kind'], words: string): Variant {
  const [width, height, mines] = words.match(/\d+/g)?.map(Number) ?? [];
  const firstWord = words.split(' ')[0].toLowerCase();
  if (kind === 'battleship') {
    const preset = PRESET_NAMES.find((name) => name === firstWord);
    return preset ? { kind, preset } : { kind, preset: null, width, height, salvo: words.endsWith(' salvo') };
  }
  const level = LEVEL_NAMES.find((name) => name === firstWord);
  const dealer = words.endsWith(' no-guess')
    ? 'no-guess'
    : words.endsWith(' from a file')
      ? 'fixed'
      : 'random';
  return { kind, ...(level ? FIELD_LEVELS[level] : { width, height, mines }), dealer };
}

/** Versions 1 and 2 stored a game's name, its variant and its winner in English. */
export type WordedSummary = Omit<GameSummary, keyof GameLabel | 'winner'> &
  Pick<GameLabel, 'mode' | 'daily'> & { name: string; variant: string; rules?: Variant; winner?: string };

/** The label for such a summary, from its game's set-up. If that is damaged, the name that was stored stands. */
export function upgradeLabel(
  { kind, name, mode, variant, rules }: Pick<WordedSummary, 'kind' | 'name' | 'mode' | 'variant' | 'rules'>,
  setup?: object,
): GameLabel {
  const record = recordSchema.safeParse({ ...setup, moves: [] }).data;
  return record ? labelOf(record) : { title: name, mode, rules: rules ?? variantNamed(kind, variant) };
}

/** Whatever else was stored with the summary is kept. */
export function upgradeSummary(stored: WordedSummary, setup?: { ownSeat?: Seat }): GameSummary {
  const { name, variant, winner, ...facts } = stored;
  const label = upgradeLabel({ ...facts, name, variant }, setup);
  if (winner === undefined) return { ...facts, ...label };
  // Two teams may have one name, except on one device, where `status` is the winner's.
  const player = facts.mode === 'hotseat' ? Number(label.teams?.[1].name === winner) : (setup?.ownSeat ?? 0);
  return { ...facts, ...label, winner: SEATS[facts.status === 'won' ? player : 1 - player] };
}
