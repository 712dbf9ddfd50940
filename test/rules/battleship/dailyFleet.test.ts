import { dailyFleet } from '@/rules/battleship/randomLayout';
import { layoutOf } from '../../support/games';

// People compare results by date, on whatever version they have. These never change.
it.each([
  ['2026-12-25', 'C3v D10h H2h F6v E1h'],
  ['2027-01-01', 'I5v B1h D8h E3h G7v'],
  ['2028-02-29', 'H6v I4v A8h D9h E3h'],
  ['2040-07-04', 'E8h J1v E2v C5v I1v'],
])('gives the fleet of %s', (date, fleet) => {
  expect(dailyFleet(date)).toEqual(layoutOf(fleet));
});

it('gives a different fleet on each day of a year', () => {
  const dates = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
  );
  expect(new Set(dates.map((date) => JSON.stringify(dailyFleet(date)))).size).toBe(365);
});
