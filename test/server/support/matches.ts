import { cellName } from '@/lib/coordinates';
import { shipCells } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';

/** The classic fleet down the left edge, a ship to a row from the given one. */
export const fleetFromRow = (row) =>
  CLASSIC.ships.map((_, ship) => ({ at: `A${row + ship}`, direction: 'h' }));

export const cellsOf = (layout, rules = CLASSIC) =>
  layout.flatMap((placement, ship) => shipCells(rules, ship, placement).map((cell) => cellName(rules, cell)));

/** Water, whichever row the fleet starts on. */
export const MISSES = ['J', 'I', 'H'].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => column + (row + 1)),
);

export async function invite(api, options = {}) {
  const { body } = await api.post('/matches', options);
  const { id } = body.match;
  return {
    ...body,
    id,
    path: `/matches/${id}`,
    host: api.as(body.secret),
    invited: api.as(body.invitation.code),
  };
}

/** A match that is ready for its first shot. `first` and `second` are its seats in the order of play. */
export async function startMatch(api, { fleets = [fleetFromRow(1), fleetFromRow(1)], ...options } = {}) {
  const made = await invite(api, options);
  const { body } = await made.invited.post(`${made.path}/join`, {});
  const seats = [made.host, api.as(body.secret)];
  for (const [seat, layout] of fleets.entries()) await seats[seat].put(`${made.path}/fleet`, { layout });
  const { firstSeat } = made.match;
  return { ...made, seats, firstSeat, first: seats[firstSeat], second: seats[1 - firstSeat] };
}

/** The first mover sinks a fleet that lies from row 1, while the second misses. */
export async function playOut({ path, first, second }) {
  let reply;
  for (const [turn, cell] of cellsOf(fleetFromRow(1)).entries()) {
    if (turn > 0) await second.post(`${path}/moves`, { after: 2 * turn - 1, cells: [MISSES[turn]] });
    reply = await first.post(`${path}/moves`, { after: 2 * turn, cells: [cell] });
  }
  return reply;
}
