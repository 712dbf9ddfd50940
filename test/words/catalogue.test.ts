import { parse } from '@formatjs/icu-messageformat-parser';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

// The compiler refuses a message that is missing. These find the other faults.

const read = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

function nodesIn(node) {
  const found = [node];
  ts.forEachChild(node, (child) => void found.push(...nodesIn(child)));
  return found;
}

const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => `src/${path}`);
const isCatalogue = (path) => path.startsWith('src/words/en/');

const messages = sources
  .filter(isCatalogue)
  .flatMap((path) => nodesIn(read(path)).filter(ts.isPropertyAssignment))
  .map((node) => ({ id: node.name.text, text: node.initializer.text, note: node.jsDoc?.[0].comment }));

const idsWhere = (test) => messages.filter(test).map(({ id }) => id);

it('gives each message one id, a note for translators, and a text in ICU syntax', () => {
  expect(idsWhere(({ id }, index) => messages.findIndex((other) => other.id === id) < index)).toEqual([]);
  expect(idsWhere(({ note }) => !note)).toEqual([]);
  expect(idsWhere(({ text }) => parse(text).length === 0)).toEqual([]);
});

it('has no message that the code does not use', () => {
  const paths = sources.filter((path) => !isCatalogue(path));
  const program = ts.createProgram(
    paths,
    ts.parseJsonConfigFileContent(JSON.parse(readFileSync('tsconfig.json', 'utf8')), ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const textsOf = (node) => {
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).map(({ value }) => value);
  };

  /** `level.${level}` uses an id for each value that the compiler says `level` can have. */
  function idsIn(node) {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (!ts.isTemplateExpression(node) || !/^\w+\./.test(node.head.text)) return [];
    return node.templateSpans.reduce(
      (starts, { expression, literal }) =>
        starts.flatMap((start) => textsOf(expression).map((text) => start + text + literal.text)),
      [node.head.text],
    );
  }
  const used = new Set(paths.flatMap((path) => nodesIn(program.getSourceFile(path)).flatMap(idsIn)));

  const problems = program.getSourceFile('src/words/problems.ts');
  const problemIds = problems.statements.find(({ name }) => name?.text === 'ProblemId');
  for (const id of textsOf(problemIds.name)) used.add(id);

  expect(idsWhere(({ id }) => !used.has(id))).toEqual([]);
}, 120_000);
