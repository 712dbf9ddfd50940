import less from 'less';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { list, parse } from 'postcss';

const SOURCE = join(__dirname, '../../src');

/** Every rule and declaration of a sheet, once its mixins are written out. */
async function compile(source, filename?) {
  const { css } = await less.render(`@import 'tokens';${source}`, {
    filename,
    paths: [join(SOURCE, 'styles')],
  });
  return parse(css);
}

const SIDE = /(?<![\w-])(left|right)(?![\w-])/;
const FOUR_SIDES = /^((scroll-)?(margin|padding)|inset|border-(width|style|color))$/;

function hasUnevenCorners(radii) {
  const [topLeft, topRight = topLeft, bottomRight = topLeft, bottomLeft = topRight] = list.space(radii);
  return topLeft !== topRight || bottomLeft !== bottomRight;
}

function isPhysical({ prop, value, parent }) {
  if (prop.startsWith('--') || parent.selector?.startsWith(':where([dir=rtl])')) return false;
  if (SIDE.test(prop.replaceAll('-', ' ')) || SIDE.test(value)) return true;
  if (prop === 'border-radius') return list.split(value, ['/'], true).some(hasUnevenCorners);
  const [, right, , left = right] = list.space(value);
  return FOUR_SIDES.test(prop) && left !== right;
}

const holdsWords = ({ prop, value }) => prop === 'content' && /^['"].*\p{L}/u.test(value);

function declarationsThat(isWrong, sheet) {
  const found = [];
  sheet.walkDecls((declaration) => {
    if (isWrong(declaration)) found.push(String(declaration));
  });
  return found;
}

function selectorsByWording(sheet) {
  const found = [];
  sheet.walkRules(/\[(aria-label|title|placeholder|alt)\W?=/, ({ selector }) => {
    found.push(selector);
  });
  return found;
}

test.each([
  'left: 0',
  'margin-right: 1px',
  'border-top-left-radius: 1px',
  'text-align: right',
  'background-position: left 2px center',
  'padding: 0 1px 0 calc(1px + 2%)',
  'border-radius: 6px 0 0 6px',
  ".glyph('', red, 0 auto 0 2px)",
])('%s counts as physical', async (declaration) => {
  expect(declarationsThat(isPhysical, await compile(`a { ${declaration}; }`))).toHaveLength(1);
});

describe('the style sheets', () => {
  let sheets;
  const inEverySheet = (find) =>
    sheets.flatMap(([name, sheet]) => find(sheet).map((fault) => `${name}: ${fault}`));

  beforeAll(async () => {
    const files = readdirSync(SOURCE, { recursive: true })
      .filter((file) => file.endsWith('.less'))
      .map((file) => join(SOURCE, file));
    sheets = await Promise.all(
      files.map(async (file) => [basename(file), await compile(readFileSync(file, 'utf8'), file)]),
    );
  });

  test('say start and end, not left and right, so that the page can be mirrored', () => {
    // This float is as wide as its row, so it has no side.
    expect(inEverySheet((sheet) => declarationsThat(isPhysical, sheet))).toEqual([
      'Choice.module.less: float: left',
    ]);
  });

  test('hold no words, which could not be translated', () => {
    expect(inEverySheet((sheet) => declarationsThat(holdsWords, sheet))).toEqual([]);
  });

  test('find no element by its wording, which changes with the language', () => {
    expect(inEverySheet(selectorsByWording)).toEqual([]);
  });

  // Chromium would then check every :has() on the page again at each shot.
  test('name no attribute inside :has(), except in the inspector', () => {
    const found = inEverySheet((sheet) => String(sheet).match(/:has\([^)]*\[/g) ?? []);
    expect(found.filter((fault) => !fault.includes('ActionList'))).toEqual([]);
  });
});
