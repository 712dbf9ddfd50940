import { presetLike } from '@/engine/battleship/prices/weights';
import { rulesKey } from '@/rules/battleship/fleetRules';
import { CLASSIC, presetOf, RUSSIAN } from '@/rules/battleship/presets';

it('keeps the keys that releases have stored', () => {
  expect(rulesKey(CLASSIC)).toBe('[10,10,true,false,false,"outline",[5,4,3,3,2]]');
  expect(rulesKey(RUSSIAN)).toBe('[10,10,false,false,true,"outline",[4,3,3,2,2,2,1,1,1,1]]');
});

const CHANGES = {
  width: 9,
  height: 9,
  ships: CLASSIC.ships.slice(1),
  touching: false,
  salvo: true,
  shootAgain: true,
  announce: 'hits',
};

it.each(Object.keys(CLASSIC))('tells rules apart by %s', (rule) => {
  expect(CHANGES).toHaveProperty(rule);
  const changed = { ...CLASSIC, [rule]: CHANGES[rule] };
  expect(rulesKey(changed)).not.toBe(rulesKey(CLASSIC));
  expect(presetOf(changed)).not.toBe('classic');
  expect(presetLike(changed) === 'classic').toBe(rule === 'shootAgain');
});

it('takes renamed ships for the same rules, but not for the preset', () => {
  const renamed = {
    ...CLASSIC,
    ships: CLASSIC.ships.map(({ size }, ship) => ({ name: `no. ${ship}`, size })),
  };
  expect(rulesKey(renamed)).toBe(rulesKey(CLASSIC));
  expect(presetOf(renamed)).toBeNull();
});

it('prices a game as Classic whatever the order of its ships, and if wrecks are only named', () => {
  expect(presetLike({ ...CLASSIC, ships: [...CLASSIC.ships].reverse(), announce: 'name' })).toBe('classic');
});
