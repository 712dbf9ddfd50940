import { fail, ok, type Result } from '../../lib/result';
import { quoted } from '../../lib/words';
import { ANNOUNCE_RULES, type Options } from '../../rules/battleship/types';

const OPTION_KEYS: [keyof Options, RegExp][] = [
  ['touching', /^(allow|ships?|boats?)?(can|may)?(touch|touching|adjacent)(ships|allowed)?$/],
  ['salvo', /^salvo(mode)?$/],
  ['shootAgain', /^((shoot|fire)again|(extra|another)(shot|turn))((on|after)a?hit)?$/],
  ['announce', /^announce$/],
];

export function optionNamed(key: string): keyof Options | undefined {
  const joined = key.toLowerCase().replace(/[ _.-]/g, '');
  return OPTION_KEYS.find(([, pattern]) => pattern.test(joined))?.[0];
}

export function parseOption(option: keyof Options, text: string): Result<Partial<Options>> {
  const word = text.toLowerCase();
  if (option === 'announce') {
    const announce = ANNOUNCE_RULES.find((rule) => rule === word);
    if (announce) return ok({ announce });
    return fail('bad-option', `${option} is one of ${ANNOUNCE_RULES.join(', ')}, not ${quoted(text)}.`);
  }
  if (/^(yes|y|true|on|1|enabled|allowed)$/.test(word)) return ok({ [option]: true });
  if (/^(no|n|false|off|0|disabled)$/.test(word)) return ok({ [option]: false });
  return fail('bad-option', `${option} is yes or no, not ${quoted(text)}.`);
}
