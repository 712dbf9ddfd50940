// Built scripts have no types, so their features are told by name. sources.ts sees what a name alone cannot.
import { transformSync } from 'esbuild';
import { Linter } from 'eslint';
import { compat, faultsOf, lacking, membersOf, OLDEST } from './support';

const { builtins, regular_expressions: patterns } = compat.javascript;

const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser.replace('safari_', '') + version);

// esbuild counts `\p{…}` as missing wherever the latest Unicode script is.
const supported = { 'regexp-unicode-property-escapes': true };

/** Syntax is too new if esbuild has to rewrite it. */
function syntaxFaults(code) {
  const linesFor = (target) =>
    transformSync(code, { target, supported, logLevel: 'silent' }).code.split('\n');
  try {
    const [written, rewritten] = [linesFor('esnext'), new Set(linesFor(TARGET))];
    const changed = written.find((line) => !rewritten.has(line));
    return changed ? [`syntax that is too new: ${changed.trim().slice(0, 120)}`] : [];
  } catch (error) {
    return [error.message];
  }
}

const INTERFACES = { ...compat.api, ...builtins };

/** Global objects that are not named as their interfaces are. */
const INSTANCES = {
  document: 'Document',
  navigator: 'Navigator',
  crypto: 'Crypto',
  performance: 'Performance',
};

const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];

// Intl keeps its classes one level down.
const MEMBERS = membersOf(
  Object.values({ ...INTERFACES, ...builtins.Intl }).filter((each) => lacking(each).length === 0),
);

/** React or zod tests for each of these before using it. sources.ts still finds such a member in our own code. */
const TESTED_FOR = ['captureStackTrace', 'connection', 'navigation', 'setImmediate', 'startViewTransition'];

const featureFaults = (name, features) => (TESTED_FOR.includes(name) ? [] : faultsOf(name, features));

const globalFaults = (name) => featureFaults(name, [INTERFACES[name], compat.api.Window[name]]);

function memberOfGlobalFaults(owner, name) {
  if (GLOBAL_OBJECTS.includes(owner)) return globalFaults(name);
  const members = INTERFACES[INSTANCES[owner] ?? owner];
  return featureFaults(name, [members?.[`${name}_static`] ?? members?.[name]]);
}

function nameFaults(code) {
  const faults = [];
  const [called, defined] = [new Set(), new Set()];
  const checkText = (text) =>
    /\(\?<[=!]/.test(text) && faults.push(...faultsOf('a lookbehind', [patterns.lookbehind_assertion]));
  const create = ({ sourceCode }) => ({
    // A pattern may also be built from strings.
    Literal: ({ raw }) => checkText(raw),
    TemplateElement: ({ value }) => checkText(value.raw),
    'CallExpression[optional=false] > MemberExpression.callee[computed=false]': ({ property }) =>
      called.add(property.name),
    'Property, MethodDefinition, PropertyDefinition': ({ key }) => defined.add(key.name ?? key.value),
    'AssignmentExpression > MemberExpression.left': ({ property }) => defined.add(property.name),
    'Program:exit'() {
      const { globalScope } = sourceCode.scopeManager;
      const references = [
        ...globalScope.through,
        ...globalScope.variables.flatMap((each) => each.references),
      ];
      for (const { identifier } of references) {
        const { name, parent } = identifier;
        faults.push(...globalFaults(name));
        if (parent.object === identifier && !parent.computed)
          faults.push(...memberOfGlobalFaults(name, parent.property.name));
      }
    },
  });
  const unparsed = new Linter({ configType: 'flat' }).verify(code, {
    plugins: { compat: { rules: { names: { create } } } },
    rules: { 'compat/names': 'error' },
    linterOptions: { noInlineConfig: true },
  });
  return {
    faults: [...faults, ...unparsed.filter(({ fatal }) => fatal).map(({ message }) => message)],
    called,
    defined,
  };
}

/** For each script of one app, what it uses that an oldest browser lacks. */
export function scriptFaults(scripts) {
  const found = scripts.map(nameFaults);
  // webpack shortens the names of exports to one or two letters.
  const isOwnMethod = (name) => name.length <= 2 || found.some(({ defined }) => defined.has(name));
  return found.map(({ faults, called }, index) => [
    ...new Set([
      ...syntaxFaults(scripts[index]),
      ...faults,
      ...[...called]
        .filter((name) => !isOwnMethod(name))
        .flatMap((name) => featureFaults(name, MEMBERS.get(name) ?? [])),
    ]),
  ]);
}
