// What the browsers under `browserslist` in package.json can do, by MDN's compatibility data.
import compat from '@mdn/browser-compat-data';
import browserslist from 'browserslist';

export { compat };

const MDN_NAMES = { ios_saf: 'safari_ios' };

/** Each browser's oldest version. The list runs from new to old, so the last one stays. */
export const OLDEST = Object.fromEntries(
  browserslist().map((entry) => {
    const [browser, version] = entry.split(' ');
    return [MDN_NAMES[browser] ?? browser, parseFloat(version)];
  }),
);

/** What some of those browsers lack and the app does well without, each with the reason. */
export const OPTIONAL = {
  vibrate: 'called with ?.',
  share: 'offered only where it exists',
  canShare: 'asked only where it exists',
  Segmenter: 'code points are counted instead',
  'scrollbar-color': 'looks only',
  'scrollbar-width': 'looks only',
  'overscroll-behavior': 'the page may scroll on past a board',
  'field-sizing': 'the field keeps its rows',
  resize: 'iOS has no handle to drag',
  cursor: 'iOS has no pointer',
  'text-wrap': 'looks only',
  '-webkit-tap-highlight-color': 'only touch screens draw one',
  '-webkit-touch-callout': 'only iOS has a callout',
  'overflow-anchor': 'it turns off what Safari does not do',
  'font-family': 'the next font in the list is used',
  'user-select: all': 'the text is selected by hand',
  autocapitalize: 'only for keyboards on a screen',
  oncontextmenu: 'on iOS a long press is timed instead',
  'forced-color-adjust': 'only some systems force colours',
  'forced-colors': 'only some systems force colours',
};

const versionOf = (text) => parseFloat(String(text).replace('≤', ''));

/** The oldest browsers that lack a feature. A prefixed form counts if `hasPrefixed` says that it is there too. */
export function lacking(feature, hasPrefixed?) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const works = (oldest) => (way) =>
    versionOf(way.version_added) <= oldest &&
    !(versionOf(way.version_removed) <= oldest && !way.partial_implementation) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || hasPrefixed?.(way.prefix));
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser] ?? []].flat().some(works(oldest)))
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** No sentence, or one. Where a name may mean several features, it is enough that one of them works everywhere. */
export function faultsOf(name, features, hasPrefixed?) {
  const gaps = features.filter((each) => each?.__compat).map((each) => lacking(each, hasPrefixed));
  if (Object.hasOwn(OPTIONAL, name) || gaps.length === 0 || gaps.some((gap) => gap.length === 0)) return [];
  return [`${name} is missing from ${gaps[0].join(', ')}`];
}

/** The features directly under each of these, by their names. */
export function membersOf(parents) {
  const members = new Map();
  for (const [key, feature] of parents.flatMap((parent) => Object.entries(parent))) {
    const name = key.replace(/_static$/, '');
    members.set(name, [...(members.get(name) ?? []), feature]);
  }
  return members;
}
