// With types, `element.inert` can be told from any other `inert`, and an attribute from a component's prop.
import ts from 'typescript';
import { compat, faultsOf } from './support';

const INTERFACES = { ...compat.api, ...compat.javascript.builtins };

const TOUCHES = [compat.api.Touch, compat.api.TouchEvent, compat.api.TouchList];

const EVENTS = [compat.api.Element, compat.api.HTMLElement, compat.api.Document, compat.api.Window];

/** MDN lists a member under one interface, which may be any that the object inherits from. */
function interfacesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, '');
  return [INTERFACES[name], ...((type.target ?? type).getBaseTypes() ?? []).flatMap(interfacesOf)];
}

function memberFaults(program, { expression, name }) {
  const checker = program.getTypeChecker();
  const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  const owners = interfacesOf(checker.getApparentType(checker.getTypeAtLocation(expression)));
  // Safari on a desktop has no touch screen, and so sends no such event.
  if (owners.some((owner) => TOUCHES.includes(owner))) return [];
  const features = owners.map((owner) => owner?.[name.text] ?? owner?.[`${name.text}_static`]);
  return faultsOf(name.text, features);
}

function elementFaults({ tagName, attributes }) {
  const tag = tagName.getText();
  const element = compat.html.elements[tag];
  if (!element) return [];
  const names = attributes.properties.flatMap(({ name }) => name?.getText().toLowerCase() ?? []);
  const featuresOf = (name) =>
    name.startsWith('on')
      ? EVENTS.map((owner) => owner[`${name.slice(2)}_event`])
      : [element[name] ?? compat.html.global_attributes[name]];
  return [...faultsOf(`<${tag}>`, [element]), ...names.flatMap((name) => faultsOf(name, featuresOf(name)))];
}

/** What these files, and the project's files that they import, use that an oldest browser lacks. */
export function sourceFaults(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    entries,
    ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  );
  // Making the checker gives each node its parent.
  program.getTypeChecker();
  const faults = new Set();
  for (const file of program.getSourceFiles().filter((each) => !each.isDeclarationFile)) {
    const note = (found) => found.forEach((fault) => faults.add(`${file.fileName}: ${fault}`));
    const visit = (node) => {
      if (ts.isPropertyAccessExpression(node)) note(memberFaults(program, node));
      if (ts.isJsxOpeningLikeElement(node)) note(elementFaults(node));
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return [...faults];
}
