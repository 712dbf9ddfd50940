import { cellCount, cellName, cellNamed } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { checkPlacement, shipCells } from '@/rules/battleship/placement';

/** What a shooter would be told by this fleet, worked out from the definitions alone. */
function agrees(rules, reports, fleet) {
  const fired = new Set();
  return reports.every(({ cell, outcome, ship, wreck }) => {
    fired.add(cell);
    const struck = fleet.findIndex((cells) => cells.includes(cell));
    if (struck < 0) return outcome === 'miss';
    if (outcome !== (fleet[struck].every((part) => fired.has(part)) ? 'sunk' : 'hit')) return false;
    return (
      (ship ?? struck) === struck && (!wreck || shipCells(rules, ship, wreck).join() === fleet[struck].join())
    );
  });
}

/** Lists every layout and replays the shots against each. It shares nothing with the engine. */
export function plainLayouts(position) {
  const { rules } = position;
  const reports = position.reports.map((report) => ({ ...report, cell: cellNamed(rules, report.cell) }));
  const options = rules.ships.map(({ size }, ship) =>
    range(cellCount(rules))
      .flatMap((cell) =>
        (size === 1 ? ['h'] : ['h', 'v']).map((direction) => ({ at: cellName(rules, cell), direction })),
      )
      .filter((placement) => checkPlacement(rules, [], ship, placement).ok)
      .map((placement) => ({ placement, cells: shipCells(rules, ship, placement) })),
  );
  // The rules are asked once about each pair, of which there are far fewer than layouts.
  options.forEach((list, ship) => {
    for (const option of list) {
      const draft = [...Array(ship).fill(null), option.placement];
      const allowed = options.flatMap((others, later) =>
        later > ship
          ? others.filter(({ placement }) => checkPlacement(rules, draft, later, placement).ok)
          : [],
      );
      option.allows = new Set(allowed);
    }
  });
  const layouts = [];

  function extend(fleet, waiting) {
    if (waiting.length === 0) {
      if (agrees(rules, reports, fleet)) layouts.push(fleet);
      return;
    }
    for (const { cells, allows } of waiting[0]) {
      extend(
        [...fleet, cells],
        waiting.slice(1).map((list) => list.filter((option) => allows.has(option))),
      );
    }
  }

  extend([], options);
  return layouts;
}

export function plainOdds(position) {
  const layouts = plainLayouts(position);
  const occupied = Array(cellCount(position.rules)).fill(0);
  for (const fleet of layouts) for (const cells of fleet) for (const cell of cells) occupied[cell]++;
  return { layouts: layouts.length, chances: occupied.map((count) => count / layouts.length) };
}
