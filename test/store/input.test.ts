import fc from 'fast-check';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { typeTargets } from '@/store/battleship/aim';
import { createStore } from '@/store/createStore';
import { recordOpened, selectRecord } from '@/store/game/record';
import { started, testServices, testStore } from '../support/store';
import { messageOf } from '../support/words';

const selectRefusalText = ({ refusal }) => refusal && messageOf(refusal);

function typing(rules, line) {
  const store = testStore();
  store.dispatch(started({ rules }));
  const accepted = store.dispatch(typeTargets(line));
  return { accepted, ...store.getState(), refusal: selectRefusalText(store.getState()) };
}

test.each(['A1 b 2, C10', 'a1;b2;c10', '1a 2b 10c', 'A1, 2b, c 10'])(
  'in salvo %j marks three targets',
  (line) => {
    expect(typing(SALVO, line).aim.targets).toEqual(['A1', 'B2', 'C10']);
  },
);

test('a line with one bad target marks none', () => {
  expect(typing(SALVO, 'A1 K2')).toMatchObject({
    aim: { targets: [] },
    refusal: 'K2 is off the board (A1 to J10).',
  });
});

test('any line is fired, marked or refused with a reason', () => {
  const piece = fc.oneof(
    fc.constantFrom('A', 'j', '1', '10', ' ', ','),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const line = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.constantFrom(CLASSIC, SALVO), line, (rules, text) => {
      const { accepted, refusal, shots } = typing(rules, text);
      expect(refusal === null).toBe(accepted);
      expect(shots.length).toBe(accepted && !rules.salvo ? 1 : 0);
    }),
    { numRuns: 300, examples: [[SALVO, `${'a1'.repeat(90)}!`]] },
  );
});

test('a line with too many targets marks none, so the mended line marks them all', () => {
  const store = testStore();
  store.dispatch(started({ rules: SALVO }));
  store.dispatch(typeTargets('A1 A2 A3 A4 A5 A6'));
  store.dispatch(typeTargets('A1 A2 A3 A4 A5'));
  expect(store.getState().aim.targets).toHaveLength(5);
});

test('marks not yet fired outlast a reload, but not their turn', () => {
  const services = testServices();
  const store = createStore(services);
  function marksAfterReload() {
    const later = createStore(services);
    later.dispatch(recordOpened(selectRecord(store.getState())));
    return later.getState().aim.targets;
  }
  store.dispatch(started({ rules: SALVO }));
  store.dispatch(typeTargets('J1 J2'));
  expect(marksAfterReload()).toEqual(['J1', 'J2']);
  store.dispatch(typeTargets('J3 J4 J5'));
  store.dispatch(typeTargets(''));
  expect([store.getState().shots.length, marksAfterReload()]).toEqual([5, []]);
});
