import postcss from 'postcss';
import parseValue from 'postcss-value-parser';
import { compat, faultsOf, membersOf, OPTIONAL } from './support';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

const FUNCTIONS = membersOf([types, ...Object.values(types)]);

/** MDN files these units in groups. */
const UNIT_GROUPS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
];

const unitFeature = (unit) => types.length[UNIT_GROUPS.find(([start]) => start.test(unit))?.[1] ?? unit];

function declarationFaults({ prop, value, parent }) {
  const hasPrefixed = (prefix) =>
    parent.some(
      (other) => other.prop === prefix + prop || (other.prop === prop && other.value.includes(prefix)),
    );
  const faults = faultsOf(prop, [properties[prop]], hasPrefixed);
  parseValue(value).walk(({ type, value: word, nodes }) => {
    if (type === 'function') {
      faults.push(...faultsOf(`${word}()`, FUNCTIONS.get(word) ?? []));
      if (nodes[0]?.value === 'from')
        faults.push(...faultsOf(`${word}(from)`, [types.color[word]?.relative_syntax]));
    } else if (type === 'word') {
      const unit = parseValue.unit(word)?.unit;
      if (unit) faults.push(...faultsOf(unit, [unitFeature(unit)]));
      else if (!Object.hasOwn(OPTIONAL, prop))
        faults.push(...faultsOf(`${prop}: ${word}`, [properties[prop]?.[word]], hasPrefixed));
    }
  });
  return faults;
}

const ruleFaults = ({ selector, parent }) => [
  ...[...selector.matchAll(/:([a-z][\w-]*)/g)].flatMap(([, name]) => faultsOf(`:${name}`, [selectors[name]])),
  ...(parent.type === 'rule' ? faultsOf('nesting', [selectors.nesting]) : []),
];

function atRuleFaults({ name, params, parent }) {
  const faults = faultsOf(`@${name}`, [atRules[name]]);
  if (parent.type === 'rule') faults.push(...faultsOf('nesting', [selectors.nesting]));
  if (name !== 'media') return faults;
  if (/[<>]/.test(params)) faults.push(...faultsOf('a range in @media', [atRules.media.range_syntax]));
  for (const [, feature] of params.matchAll(/\(([\w-]+)/g))
    faults.push(...faultsOf(feature, [atRules.media[feature]]));
  return faults;
}

const CHECKS = { decl: declarationFaults, rule: ruleFaults, atrule: atRuleFaults };

const isGuarded = (node) => Boolean(node) && (node.name === 'supports' || isGuarded(node.parent));

/** What a style sheet uses, outside `@supports`, that an oldest browser lacks. */
export function styleFaults(css) {
  const faults = [];
  postcss.parse(css).walk((node) => {
    if (!isGuarded(node)) faults.push(...(CHECKS[node.type]?.(node) ?? []));
  });
  return [...new Set(faults)];
}
