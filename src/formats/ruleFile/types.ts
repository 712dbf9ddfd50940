import type { Layout, Options, Rules } from '../../rules/battleship/types';

export interface RuleFile {
  rules: Rules;
  layout?: Layout;
  /** A sentence for each thing that was skipped or assumed. */
  warnings: string[];
}

export const MAX_RULE_FILE_BYTES = 1024 * 1024;

/** What a file means when it does not say. */
export const DEFAULT_SIDE = 10;
export const DEFAULT_OPTIONS: Options = {
  touching: true,
  salvo: false,
  shootAgain: false,
  announce: 'outline',
};
