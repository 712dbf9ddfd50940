import type { Command } from 'commander';
import { inlineJson, layoutEntries, unusualOptions } from '@/formats/ruleFile/makeRuleFile';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { MAX_RULE_FILE_BYTES, type RuleFile } from '@/formats/ruleFile/values';
import type { EveryOption } from '@/rules/battleship/types';
import { isolated } from '@/words/usersText';
import { printWarning, readInput, say, valueFrom } from './terminal';

function asJson({ rules, layout }: RuleFile): string {
  const { width, height, ships } = rules;
  return inlineJson({
    width,
    height,
    ships,
    ...unusualOptions(rules),
    layout: layout && layoutEntries(rules, layout),
  });
}

function asText({ rules, layout }: RuleFile): string {
  const nameWidth = Math.max(...rules.ships.map(({ name }) => name.length));
  const ships = rules.ships.map(({ name, size }, ship) => {
    const columns = [isolated(name) + ' '.repeat(nameWidth - name.length), say('check.size', { size })];
    if (layout)
      columns.push(say('check.place', { cell: layout[ship].at, direction: layout[ship].direction }));
    return `  ${columns.join('  ')}`;
  });
  const options: EveryOption<string | null> = {
    touching: say(rules.touching ? 'check.touching' : 'check.apart'),
    salvo: say(rules.salvo ? 'check.salvo' : 'check.single'),
    shootAgain: rules.shootAgain ? say('check.shootAgain') : null,
    announce: say('check.announce', { announce: rules.announce }),
  };
  const { width, height } = rules;
  const article = /^(8\d?|11|18)$/.test(`${width}`) ? 'an' : 'a';
  return [
    say('check.heading', { article, width, height, ships: ships.length }),
    ...ships,
    say('check.options', {
      options: say.list(
        Object.values(options).filter((option) => option !== null),
        'commas',
      ),
    }),
  ].join('\n');
}

export async function readRuleFile(path: string): Promise<RuleFile> {
  const file = valueFrom(path, parseRuleFile(await readInput(path, MAX_RULE_FILE_BYTES)));
  for (const warning of file.warnings) printWarning(warning);
  return file;
}

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await readRuleFile(path);
  console.log(json ? asJson(file) : asText(file));
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description(say('help.check'))
    .argument('<file>', say('help.check.file'))
    .option('--json', say('help.check.json'))
    .action(check);
}
