import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import sample from '@/formats/sample-layout.json';
import { SAMPLE_LAYOUT, SAMPLE_RULES } from '@/formats/sampleGame';
import { SAMPLE } from '../support/games';

test('the sample game is what the rule reader makes of the sample file', () => {
  expect(parseRuleFile(JSON.stringify(sample)).value).toEqual({
    rules: SAMPLE_RULES,
    layout: SAMPLE_LAYOUT,
    warnings: [],
  });
  expect(SAMPLE_LAYOUT).toEqual(SAMPLE);
});
