// Ships from above, with the bow to the right. They are plain data, which the board draws as SVG and a picture on a canvas.

/** A cell is this many units long and wide. */
export const UNIT = 40;

interface Place {
  x: number;
  y: number;
  degrees?: number;
  scale?: number;
}

export interface Shape {
  /** As in an SVG path. */
  path: string;
  /** A colour is the name of a custom property, which Hull.module.less or the theme sets. */
  fill?: string;
  stroke?: string;
  width?: number;
  dashes?: number[];
  roundEnds?: boolean;
  place?: Place;
}

interface ShipDrawing {
  /** Gives the deck its colour. */
  name: string;
  length: number;
  shapes: Shape[];
}

const side = { fill: 'side', stroke: 'rim', width: 1.4 };
const casing = { ...side, fill: 'deck' };
const deck = { fill: 'deck' };
const steel = { fill: 'side', stroke: 'ink' };
const top = { fill: 'top', stroke: 'ink' };
const white = { fill: 'top' };
const ink = { fill: 'ink' };
const lines = { stroke: 'top' };
const barrels = { stroke: 'ink', width: 2.2 };
const trim = { stroke: 'trim', width: 1.7 };

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;

function box(x: number, y: number, width: number, height: number, r: number): string {
  const [right, bottom, corner] = [x + width, y + height, `a${r} ${r} 0 0 1`];
  return `M${x + r} ${y}H${right - r}${corner} ${r} ${r}V${bottom - r}${corner} ${-r} ${r}H${x + r}${corner} ${-r} ${-r}V${y + r}${corner} ${r} ${-r}z`;
}

const turret = (place: Place): Shape[] => [
  { ...barrels, place, path: 'M4-4h14M4 0h15M4 4h14' },
  { ...top, place, path: 'M-3-7.5h6l4 3v9l-4 3h-6q-5-2-5-7.5t5-7.5z' },
];

function gun(x: number): Shape[] {
  const place = { x, y: 20, scale: 0.85 };
  return [
    { ...barrels, place, path: 'M2 0h13' },
    { ...top, place, path: 'M-1-5l6 2.5v5L-1 5a5 5 0 0 1 0-10z' },
  ];
}

const jet = (place: Place): Shape => ({
  ...white,
  place,
  path: 'M8 0L2-1.5-3-6.5h-2l1 5-3-1.5v6l3-1.5-1 5h2l5-5z',
});

const CARRIER: Shape[] = [
  { ...side, path: 'M4 10l26-1 8-6h88l14 7 52 2q4 0 4 3v10q0 3-4 3l-42 3-8 6H40l-9-6-27-1z' },
  { ...deck, path: 'M7 12.5l24-1 8-6h86l14 7 54 2v11l-44 3-8 6H41l-9-6-25-1z' },
  { ...lines, path: 'M9 16l114-9M9 27l123-9' },
  { ...trim, path: 'M11 21.4l116-9', dashes: [8, 5] },
  { ...trim, path: 'M166 17h24m-24 6h24' },
  { ...top, path: box(98, 25, 34, 11, 3) },
  { ...ink, path: 'M124 27.5h4v6h-4zM104 28h11v5h-11z' },
  jet({ x: 62, y: 29.5, degrees: -35, scale: 0.8 }),
  jet({ x: 80, y: 29, degrees: -35, scale: 0.8 }),
  jet({ x: 150, y: 20.5 }),
];

const BATTLESHIP: Shape[] = [
  { ...side, path: 'M4 20C4 9 34 4 68 4c42 0 70 7 89 16-19 9-47 16-89 16C34 36 4 31 4 20z' },
  { ...deck, path: 'M7 20C7 11 36 6.7 68 6.7c38 0 63 5.3 82 13.3-19 8-44 13.3-82 13.3C36 33.3 7 29 7 20z' },
  { ...barrels, path: 'M54 12l-2-6m13 5V5m11 7l2-6M54 28l-2 6m13-5v6m11-7l2 6' },
  { ...steel, path: 'M44 15l6-4h31l7 5v8l-7 5H50l-6-4z' },
  { ...top, path: 'M71 14h8l5 4v4l-5 4h-8z' },
  {
    ...ink,
    path: 'M78 17l3 2v2l-3 2zM50 18a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0zM60 18a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z',
  },
  ...turret({ x: 32, y: 20, degrees: 180 }),
  ...turret({ x: 99, y: 20 }),
  ...turret({ x: 126, y: 20, scale: 0.85 }),
];

const CRUISER: Shape[] = [
  { ...side, path: 'M4 11l16-3h52q26 1 45 12-19 11-45 12H20L4 29z' },
  { ...deck, path: 'M6.5 13l14-2.5H72q22 1 38 9.5-16 8.5-38 9.5H20.5l-14-2.5z' },
  { ...trim, path: 'M18 13a7 7 0 1 0 .01 0M15.5 16.5v7m5-7v7m-5-3.5h5' },
  { ...top, path: 'M30 13h13v2.5h9L55 12h11l5 5v6l-5 5H55l-3-3.5h-9V27H30z' },
  { ...ink, path: 'M34 17h6v6h-6zM64 15l4 3v4l-4 3z' },
  { ...steel, path: circle(57, 20, 3) },
  { ...lines, path: 'M75 16h8m-8 4h8m-8 4h8', width: 2.8, dashes: [3, 1.5] },
  ...gun(92),
];

const SUBMARINE: Shape[] = [
  { ...casing, path: 'M9 9h6l7 11-7 11H9zM4 14.5h1v11H4z' },
  { ...casing, path: 'M5 20q20-10 42-10h51c12 0 18 5 18 10s-6 10-18 10H47Q25 30 5 20z' },
  { ...side, path: 'M76 4.5h4l3 15.5-3 15.5h-4z' },
  { ...lines, path: 'M31 20h32', width: 4.5, roundEnds: true, dashes: [0, 7.5] },
  { ...top, path: 'M66 20q8-5 19-5a5 5 0 0 1 0 10q-11 0-19-5z' },
  { ...ink, path: circle(84, 20, 2) },
  { ...trim, path: 'M103 13q4 7 0 14' },
];

const DESTROYER: Shape[] = [
  { ...side, path: 'M7 12l25-2q28 1 45 10-17 9-45 10L7 28q-5-8 0-16z' },
  { ...deck, path: 'M9 14.3l23-1.8q22 1 37 7.5-15 6.5-37 7.5L9 25.7q-3-5.7 0-11.4z' },
  { ...trim, path: 'M10 17.5h7m-7 5h7' },
  { ...top, path: 'M21 16h11l2-2.5h6l5 6.5-5 6.5h-6L32 24H21z' },
  { ...ink, path: 'M24 18h6v4h-6zM38 16l3.5 4-3.5 4z' },
  ...gun(53),
];

const BOAT: Shape[] = [
  { ...side, path: 'M5 12h12q13 0 20 8-7 8-20 8H5z' },
  { ...deck, path: 'M7.5 14.5H17q10 0 16 5.5-6 5.5-16 5.5H7.5z' },
  { ...top, path: 'M12 15.5h8l4 4.5-4 4.5h-8z' },
  { ...ink, path: 'M18 17l3 3-3 3z' },
];

/** Of two with one length, the first stands for that length. */
const DRAWINGS: ShipDrawing[] = [
  { name: 'carrier', length: 5, shapes: CARRIER },
  { name: 'battleship', length: 4, shapes: BATTLESHIP },
  { name: 'cruiser', length: 3, shapes: CRUISER },
  { name: 'submarine', length: 3, shapes: SUBMARINE },
  { name: 'destroyer', length: 2, shapes: DESTROYER },
  { name: 'boat', length: 1, shapes: BOAT },
];

function plainHull(length: number): ShipDrawing {
  const bow = length * UNIT - 34;
  const shapes = [
    { ...side, path: `M16 8H${bow}q20 0 31 12-11 12-31 12H16Q4 32 4 20T16 8z` },
    { ...deck, path: `M16 11H${bow}q17 0 27 9-10 9-27 9H16q-9 0-9-9t9-9z` },
    { ...top, path: box(15, 14, 13, 12, 2) },
    { ...white, path: circle(bow + 12, 20, 3) },
  ];
  return { name: 'plain', length, shapes };
}

/** Stretched or squeezed further than this, a drawing no longer looks like its ship. */
const MOST_STRETCH = 1.5;

/** By name ("Aircraft Carrier", "cruiser 2"), or else by length, or else the plain hull. */
export function drawingOf(name: string, length: number): ShipDrawing {
  const suits = (drawing: ShipDrawing): boolean =>
    name.toLowerCase().includes(drawing.name) &&
    Math.max(length / drawing.length, drawing.length / length) <= MOST_STRETCH;
  return DRAWINGS.find(suits) ?? DRAWINGS.find((drawing) => drawing.length === length) ?? plainHull(length);
}
