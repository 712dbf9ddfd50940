import { makeLink, parseLink } from '@/formats/link/link';
import { hiderOf, playersOf, showingsOf } from '@/formats/record/hiders';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { LEVELS, OPPONENT_IDS } from '@/rules/battleship/players';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { MAX_PAST_GAMES } from '@/rules/battleship/types';
import { battle, challenge, fleet, HOUR, hotseat, match, versus } from '../support/hiders';
import { checked, idOf } from '../support/records';

const seenIn = (records) => records.map(checked).flatMap(showingsOf);
const fleetsSeen = (record, seat, earlier) =>
  hiderOf(record, seat, seenIn([...earlier, record])).past.map((game) => game.fleet);

test.each([
  ['solo', battle(1, { mode: 'solo' }), 'random'],
  ['the daily', battle(1, { mode: 'solo', daily: '2026-01-01' }), 'random'],
  ['the Cadet', versus(1, 'cadet'), 'random'],
  ['the Captain', versus(1, 'captain'), 'random'],
  ['the Admiral', versus(1, 'admiral'), 'admiral'],
  ['two players', hotseat(1, 'Ann', 'Bob'), 'person'],
  ['a match', match(1, 'Bob'), 'person'],
  ['a challenge', challenge(1, 'Bob'), 'person'],
])('the belief follows from who hid the fleet: %s', (_, record, kind) => {
  expect(hiderOf(record, 0, [])).toEqual({ kind, past: [] });
});

test('the Admiral and the player each know the fleets that the other showed, and how those were hunted', () => {
  const seen = seenIn([versus(2), versus(1), versus(3, 'captain'), match(4, 'Admiral')]);
  const past = (seat, hunt) => [1, 2].map((number) => ({ fleet: fleet(number, seat), hunt }));
  expect(hiderOf(versus(9), 0, seen)).toEqual({ kind: 'admiral', past: past(1, ['A1']) });
  expect(hiderOf(versus(9), 1, seen)).toEqual({ kind: 'person', past: past(0, ['B2']) });
});

test('a game from before the Admiral hid by your hunts is not judged as if it had', () => {
  const earlier = versus(9, 'admiral', { hidByHunts: undefined });
  expect(hiderOf(earlier, 0, seenIn([versus(1)])).past).toEqual([{ fleet: fleet(1, 1), hunt: [] }]);
});

test('each opponent of the campaign is a person of its own', () => {
  const [one, another] = OPPONENT_IDS.filter((id) => !LEVELS.includes(id));
  const hider = hiderOf(versus(9, one), 0, seenIn([versus(1, one), versus(2, another)]));
  expect(hider).toEqual({ kind: 'person', past: [{ fleet: fleet(1, 1), hunt: ['A1'] }] });
});

test('a person is known by name, in any case, seat and way of playing', () => {
  const earlier = [hotseat(1, 'Bob', 'Ann'), match(2, 'BOB', 1), challenge(3, 'bob'), match(4, 'Cy')];
  expect(fleetsSeen(match(9, 'Bob'), 0, earlier)).toEqual([fleet(1, 0), fleet(2, 0), fleet(3, 1)]);
});

test('a friend knows only those of your fleets that they were shown, whatever you called yourself', () => {
  const renamed = versus(3);
  renamed.seats[0].name = 'Someone new';
  const earlier = [match(1, 'Bob', 1), match(2, 'Cy'), renamed];
  expect(fleetsSeen(match(9, 'Bob'), 1, earlier)).toEqual([fleet(1, 1)]);
  expect(fleetsSeen(versus(9), 1, earlier)).toEqual([fleet(3, 0)]);
});

test('a usual team name is an identity on one device, and none between strangers', () => {
  const earlier = [hotseat(1, 'Blue Team', 'Red Team'), match(2, 'Red Team'), challenge(3, 'Red Team')];
  expect(fleetsSeen(hotseat(9, 'Blue Team', 'Red Team'), 0, earlier)).toEqual([fleet(1, 1)]);
  expect([0, 1].map((seat) => fleetsSeen(match(9, 'Red Team'), seat, earlier))).toEqual([[], []]);
  expect(fleetsSeen(challenge(9, 'Red Team'), 0, earlier)).toEqual([]);
});

test.each([{ shots: 40 }, { shots: null, passedOn: true }])(
  'a fleet that comes with %j was not hidden by its sender',
  (facts) => {
    const hunted = (number) => challenge(number, 'Bob', { challenge: { name: 'Bob', ...facts } });
    expect(unwrap(parseLink(unwrap(makeLink(hunted(1))))).checked.record).toHaveProperty(
      'challenge',
      hunted(1).challenge,
    );
    expect(fleetsSeen(match(9, 'Bob'), 0, [hunted(1)])).toEqual([]);
    expect(fleetsSeen(hunted(9), 0, [match(1, 'Bob')])).toEqual([]);
  },
);

test.each([
  ['is unfinished', versus(1, 'admiral', { resigned: null })],
  ['is practice', versus(1, 'admiral', { practice: true })],
  ['is someone else’s replay', versus(1, 'admiral', { shared: true })],
  ['came later', versus(10)],
  ['was given up only later', versus(1, 'admiral', { resignedAt: 10 * HOUR })],
  ['had other ships', versus(1, 'admiral', { rules: RUSSIAN })],
  ['had another board', versus(1, 'admiral', { rules: { ...CLASSIC, width: 11 } })],
  ['had another rule on touching', versus(1, 'admiral', { rules: { ...CLASSIC, touching: false } })],
])('a game does not count if it %s', (_, other) => {
  expect([0, 1].map((seat) => fleetsSeen(versus(9), seat, [other]))).toEqual([[], []]);
});

test('what is announced makes no difference to where a fleet can lie', () => {
  const other = versus(1, 'admiral', { rules: { ...CLASSIC, announce: 'name' } });
  expect(fleetsSeen(versus(9), 1, [other])).toEqual([fleet(1, 0)]);
});

test('a fleet that is hidden again counts again, but a fork and a second try at a link count once', () => {
  const again = { ...versus(2), seats: versus(1).seats };
  const fork = { ...versus(1), id: idOf(77) };
  expect(fleetsSeen(versus(9), 1, [versus(1), fork, again])).toEqual([fleet(1, 0), fleet(1, 0)]);
  expect(fleetsSeen(versus(1), 1, [fork])).toEqual([]);

  const secondTry = { ...challenge(2, 'Bob'), seats: challenge(1, 'Bob').seats };
  expect(fleetsSeen(match(9, 'Bob'), 0, [challenge(1, 'Bob'), secondTry])).toEqual([fleet(1, 1)]);
});

test('a challenge is never judged by its own fleet', () => {
  const retried = { ...challenge(9, 'Bob'), seats: challenge(2, 'Bob').seats, practice: true };
  expect(fleetsSeen(retried, 0, [challenge(1, 'Bob'), challenge(2, 'Bob')])).toEqual([fleet(1, 1)]);
});

test('a practice copy knows what its original knew, and one from an earlier release knows nothing', () => {
  const games = [match(1, 'Bob'), match(2, 'Bob'), match(3, 'Bob')];
  const copy = versus(9, 'admiral', { practice: true });
  const copyOf = { createdAt: games[1].createdAt, players: playersOf(games[1]) };
  expect(hiderOf({ ...copy, copyOf }, 0, seenIn(games))).toEqual(hiderOf(games[1], 0, seenIn(games)));
  expect(fleetsSeen(copy, 0, [versus(1)])).toEqual([]);
});

test('someone else’s replay is judged without your games', () => {
  expect(fleetsSeen(versus(9, 'admiral', { shared: true }), 0, [versus(1)])).toEqual([]);
});

test('forgetting clears the way for later games, and leaves earlier ones as they were', () => {
  const games = [versus(1), versus(2, 'admiral', { forgottenAt: 4 * HOUR - 1 }), versus(3), versus(4)];
  expect(fleetsSeen(versus(3), 1, games.slice(0, 2))).toEqual([fleet(1, 0), fleet(2, 0)]);
  expect(fleetsSeen(versus(9), 1, games)).toEqual([fleet(3, 0), fleet(4, 0)]);
});

test('only the latest games are given, oldest first', () => {
  const games = range(MAX_PAST_GAMES + 2).map((index) => versus(index + 1));
  expect(fleetsSeen(versus(99), 1, games)).toEqual(games.slice(2).map(({ seats }) => seats[0].layout));
});
