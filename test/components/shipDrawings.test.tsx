import { drawingOf } from '@/components/shipDrawings';

test.each([
  ['submarine', 3, 'submarine'],
  ['Aircraft Carrier', 6, 'carrier'],
  ['cruiser 2', 3, 'cruiser'],
  ['Canoe', 3, 'cruiser'],
  ['Patrol Boat', 2, 'destroyer'],
  ['carrier', 1, 'boat'],
  ['Leviathan', 9, 'plain'],
])('%s of %i cells is drawn as the %s', (name, length, drawn) => {
  expect(drawingOf(name, length).name).toBe(drawn);
});
