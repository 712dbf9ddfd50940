// The words by which a key's meaning is recognised. Keys are compared in lower case, without accents.
const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

const BOARD = anyOf(`board grid map battlefield playfield field sea ocean arena area
  brett spielfeld feld tablero tabuleiro plateau grille griglia tavola plansza bord поле доска`);
const SIZE = anyOf('size length len cells dimensions? dims? gro(?:ss|ß)e lange taille tamano размер длина');
const WIDTH = anyOf('width columns? cols? across horizontal breite largeur ancho largura ширина x w');
const HEIGHT = anyOf('height rows? down vertical hohe hauteur alto altura высота y h');
const COUNT = anyOf('count quantity qty amount number num total');
const FILLER = anyOf('game default of the');
const SHIP = anyOf(
  'boat ship vessel warship craft schiff boot barco buque navio navire bateau nave schip statek корабль',
);
const SHIPS = anyOf(`${SHIP}[se] fleet navy flotte flota корабли флот`);

const CLASS = anyOf(`carrier battleship cruiser destroyer submarine patrol frigate corvette dreadnought
  sweeper cutter sloop galleon schooner tanker yacht dinghy canoe raft`);

/** Words that make `name = 3` a setting, where it could have been a ship. */
const SETTING =
  anyOf(`mines? bombs? debug show hide max min maximum minimum limit players? turns? rounds? lives
  shots? ammo torpedoe?s seed version difficulty level mode delay time timer timeout speed colou?rs? sound volume
  score port window screen resolution font fps enabled? allow auto ai cpu computer log symbols? theme title author`);

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'u');

/** "PatrolBoat_2" gives patrol, boat, 2. */
export const wordsOf = (key: string): string[] =>
  key
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

const joinedIs = (pattern: string): ((key: string) => boolean) => {
  const expression = whole(pattern);
  return (key) => expression.test(wordsOf(key).join(''));
};

const AROUND_AXIS = `(?:${BOARD}|${SIZE}|${COUNT}|${FILLER}|axis){0,4}`;

export const isWidthKey = joinedIs(AROUND_AXIS + WIDTH + AROUND_AXIS);
export const isHeightKey = joinedIs(AROUND_AXIS + HEIGHT + AROUND_AXIS);
export const isBoardKey = joinedIs(`${FILLER}?(?:${BOARD}{1,2}${SIZE}?|${SIZE}(?:${FILLER}{0,2}${BOARD})?)`);
export const isShipKey = joinedIs(`${SHIP}(?:type)?\\d*`);
export const isFleetKey = joinedIs(
  `${FILLER}?(?:${SHIPS}(?:${SIZE}s?|list)?|${SHIP}(?:${SIZE}s|types|list))`,
);
export const isShipCountKey = joinedIs(
  `(?:${COUNT}|no|n)(?:of)?(?:${SHIP}|${SHIPS})|(?:${SHIP}|${SHIPS})${COUNT}`,
);

const SETTING_WORD = whole(SETTING);
const SHIP_CLASS = new RegExp(`${CLASS}|(?:^| )sub(?: |$)|(?:^| )${SHIP}|${SHIP}(?: |$)`, 'u');

export const soundsLikeSetting = (key: string): boolean =>
  wordsOf(key).some((word) => SETTING_WORD.test(word));
export const soundsLikeShip = (key: string): boolean => SHIP_CLASS.test(wordsOf(key).join(' '));

/** A ship that is named for a weapon, such as "Mine Hunter" or "Torpedo Boat". */
const WEAPON_CLASS = `${anyOf('mine bomb torpedo')} ?${anyOf(`hunter layer seeker finder ketch ${SHIP}`)}`;

const ONLY_CLASS = whole(`.*(?:${CLASS}|${WEAPON_CLASS})(?: boat)?(?: \\d+)?`);

/** Stricter than `soundsLikeShip`: "Mine Sweeper" is a ship, though "mine" is a setting. */
export const isShipClass = (key: string): boolean => ONLY_CLASS.test(wordsOf(key).join(' '));

export type ShipField = 'name' | 'size' | 'count';

const FIELD_PATTERNS = Object.entries({ name: 'name', size: SIZE, count: COUNT }).map(
  ([field, pattern]) => [field as ShipField, new RegExp(`^(.*?)[ ._-]?${pattern}$`, 'iu')] as const,
);

/** "carrier_size" is the size of "carrier", and "size" is the size of whatever is being described. */
export function splitShipField(key: string): { owner: string; field: ShipField } | null {
  for (const [field, pattern] of FIELD_PATTERNS) {
    const owner = pattern.exec(key)?.[1];
    if (owner === undefined) continue;
    const endsAWord = wordsOf(key).length > wordsOf(owner).length || isShipClass(owner) || isShipKey(owner);
    if (endsAWord) return { owner, field };
  }
  return null;
}

const SHIP_PREFIX = new RegExp(`^${SHIP}[ ._-]*(?=\\p{L}{3})`, 'iu');

/** "BoatCarrier" and "ship.carrier" name a carrier, but "Boatswain" is left alone. */
export function withoutShipPrefix(key: string): string {
  const rest = key.replace(SHIP_PREFIX, '');
  return wordsOf(rest).length < wordsOf(key).length || isShipClass(rest) ? rest : key;
}
