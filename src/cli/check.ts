import type { Command } from 'commander';
import { inlineJson, layoutEntries, unusualOptions } from '@/formats/ruleFile/makeRuleFile';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { MAX_RULE_FILE_BYTES, type RuleFile } from '@/formats/ruleFile/values';
import { capitalised, counted, isolated, withArticle } from '@/lib/words';
import { inEnglish } from '@/words/inEnglish';
import { readInput, valueFrom } from './input';
import { printWarning } from './output';
import type { EveryOption } from '@/rules/battleship/types';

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
    const place = layout && `  at ${layout[ship].at}, ${layout[ship].direction === 'h' ? 'across' : 'down'}`;
    return `  ${isolated(name)}${' '.repeat(nameWidth - name.length)}  ${counted(size, 'cell')}${place ?? ''}`;
  });
  const options: EveryOption<string | false> = {
    touching: rules.touching ? 'ships may touch' : 'ships may not touch',
    salvo: rules.salvo ? 'salvo' : 'single shots',
    shootAgain: rules.shootAgain && 'another shot after a hit',
    announce: `announce ${rules.announce}`,
  };
  const heading = `${capitalised(withArticle(`${rules.width}x${rules.height}`))} board with ${counted(ships.length, 'ship')}:`;
  return [heading, ...ships, `Options: ${Object.values(options).filter(Boolean).join(', ')}.`].join('\n');
}

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = valueFrom(path, parseRuleFile(await readInput(path, MAX_RULE_FILE_BYTES)));
  for (const warning of file.warnings) printWarning(inEnglish(warning));
  console.log(json ? asJson(file) : asText(file));
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('read a rule file (.ini or JSON) and print its board and ships')
    .argument('<file>', 'the rule file')
    .option('--json', 'print JSON')
    .action(check);
}
