import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import fc from 'fast-check';
import { parsePlacementLine } from '@/formats/placementLine';
import { cellName, parseCell } from '@/lib/coordinates';
import { CLASSIC } from '@/rules/battleship/presets';
import { english } from '@/words/en';
import { chooseLanguage, languageOf } from '@/words/languages';
import { describeProblem } from '@/words/problems';
import { readTranslations } from '../support/translations';

const TRANSLATIONS = readTranslations();

const partsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => partsOf(value)),
    ...partsOf(element.children ?? []),
  ]);

const NUMBERS = [TYPE.number, TYPE.plural];
const ALWAYS_SHOWN = [TYPE.argument, TYPE.number, TYPE.date, TYPE.time, TYPE.tag];

/** How a translation differs from the English in what it does with its values. */
function faultsOf(text, original, forms) {
  const [ours, theirs] = [text, original].map((message) =>
    partsOf(parse(message)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound),
  );
  const dropped = theirs.filter(
    ({ type, value }) => ALWAYS_SHOWN.includes(type) && !ours.some((part) => part.value === value),
  );
  const faults = ours.flatMap(({ type, value, options = {}, pluralType }) => {
    const uses = theirs.filter((part) => part.value === value);
    const isNewCase = (name) => !uses.some((use) => use.options?.[name]) && name !== 'other';
    if (uses.length === 0) return `${value} is not given`;
    if (NUMBERS.includes(type) && !uses.some((use) => NUMBERS.includes(use.type)))
      return `${value} is no number`;
    if (type === TYPE.select) return Object.keys(options).filter(isNewCase);
    return pluralType === 'cardinal' ? forms.filter((form) => !(form in options)) : [];
  });
  return [...dropped.map(({ value }) => `${value} is dropped`), ...faults];
}

describe.each(TRANSLATIONS)('$tag', ({ tag, messages, install, cannotStart }) => {
  it('has every message, and no others', () => {
    expect(Object.keys(english).filter((id) => !(id in messages))).toEqual([]);
    expect(Object.keys(messages).filter((id) => !(id in english))).toEqual([]);
    expect(Object.keys(install.shortcuts)).toEqual(['Daily puzzle', 'Games']);
    expect(Object.keys(cannotStart)).toEqual(['noScript', 'oldBrowser']);
  });

  it('keeps the values of each, with a plural form for every count', () => {
    const rules = new Intl.PluralRules(tag);
    const forms = [...new Set([1, 2, 3, 5, 11, 100].map((count) => rules.select(count)))];
    const faults = Object.entries(messages).flatMap(([id, text]) =>
      faultsOf(text, english[id], forms).map((fault) => `${id}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });
});

it.each([
  [['es-419', 'en'], 'es'],
  [['en-US', 'es'], 'en'],
  [['de', 'ru-RU'], 'ru'],
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-TW'], 'en'],
  [['ar-EG'], 'ar'],
  [['C', 'es-ES@euro'], 'es'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, tag) => {
  expect(chooseLanguage(wanted, ['en', ...TRANSLATIONS.map((each) => each.tag)])).toBe(tag);
});

it.each(['arab', 'arabext', 'deva', 'thai', 'fullwide', 'mathsans'])('reads a row in %s digits', (digits) => {
  const size = { width: 3, height: 100 };
  const { format } = new Intl.NumberFormat('en', { numberingSystem: digits });
  for (let row = 1; row <= 100; row++)
    expect(cellName(size, parseCell(size, `b${format(row)}`).value)).toBe(`B${row}`);
});

describe('Russian columns', () => {
  const { say } = languageOf(
    'ru',
    TRANSLATIONS.find(({ tag }) => tag === 'ru'),
    true,
  );

  it('are А to К with no Ё or Й, as on paper', () => {
    expect([...'ABCDEFGHIJ'].map((letter) => say.cell(`${letter}1`)[0]).join('')).toBe('АБВГДЕЖЗИК');
  });

  it('read back as the cell that was shown, on the widest board', () => {
    const size = { width: 100, height: 100 };
    fc.assert(
      fc.property(fc.nat(9999), (cell) => {
        expect(parseCell(size, say.cell(cellName(size, cell)).toLowerCase(), say.columns).value).toBe(cell);
      }),
    );
  });

  it('place a ship without a Latin key', () => {
    const writing = { columns: say.columns, h: say('placing.typed.h'), v: say('placing.typed.v') };
    expect(parsePlacementLine(CLASSIC, `${writing.v} в3`, 1, writing).value).toEqual({
      ship: 1,
      at: 'C3',
      direction: 'v',
    });
  });

  it('leave alone a team’s name, and a cell in a file', () => {
    expect(say('handOver.passTo', { team: 'R2' })).toContain('R2');
    const problem = { code: 'off-board', why: 'cell', cell: 'C11', lastCell: 'J10' };
    expect(describeProblem(say, problem)).toMatch(/В11.*А1.*К10/);
    expect(describeProblem(say, { ...problem, places: [{ kind: 'move', number: 3 }] })).toMatch(
      /C11.*A1.*J10/,
    );
  });
});
