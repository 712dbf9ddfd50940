import type { KnownPlayer } from '@/formats/record/knownPlayers';
import { battleshipVariant } from '@/formats/record/summarise';
import { isOnlyInCampaign } from '@/rules/battleship/players';
import { CLASSIC, PRESETS } from '@/rules/battleship/presets';
import { boardCodeOf } from '@/store/battleship/scouting';
import { paths } from '@/store/routes';
import { teamName, variantName } from '@/words/names';
import type { Say } from '@/words/words';

export const scoutingPathOf = ({ id, rules }: KnownPlayer): string => paths.scouting(id, boardCodeOf(rules));

/** A player is known apart on each board, so any but the usual one is named. The way of firing does not matter. */
export function playerLabel(say: Say, { player, rules }: KnownPlayer): string {
  const name = player ? teamName(say, player) : say('scouting.you');
  const preset = Object.values(PRESETS).find((each) => boardCodeOf(each) === boardCodeOf(rules));
  if (preset === CLASSIC || isOnlyInCampaign(player?.level)) return name;
  const variant = variantName(say, battleshipVariant(preset ?? { ...rules, salvo: false }));
  return say('scouting.onBoard', { name, variant });
}
