import type { ReactNode } from 'react';
import paint from './Hull.module.less';

// Ships from above, with the bow to the right. Hull.module.less colours them.

/** A cell is this many units long and wide. */
export const UNIT = 40;

const turret = (transform: string): ReactNode => (
  <g transform={transform}>
    <path className={paint.barrels} d="M4-4h14M4 0h15M4 4h14" />
    <path className={paint.top} d="M-3-7.5h6l4 3v9l-4 3h-6q-5-2-5-7.5t5-7.5z" />
  </g>
);

const gun = (x: number): ReactNode => (
  <g transform={`translate(${x} 20)scale(.85)`}>
    <path className={paint.barrels} d="M2 0h13" />
    <path className={paint.top} d="M-1-5l6 2.5v5L-1 5a5 5 0 0 1 0-10z" />
  </g>
);

const jet = (transform: string): ReactNode => (
  <path className={paint.white} transform={transform} d="M8 0L2-1.5-3-6.5h-2l1 5-3-1.5v6l3-1.5-1 5h2l5-5z" />
);

export interface ShipDrawing {
  /** Its own class, which gives the deck its colour. */
  name: string;
  length: number;
  shapes: ReactNode;
}

const CARRIER = (
  <>
    <path className={paint.side} d="M4 10l26-1 8-6h88l14 7 52 2q4 0 4 3v10q0 3-4 3l-42 3-8 6H40l-9-6-27-1z" />
    <path className={paint.deck} d="M7 12.5l24-1 8-6h86l14 7 54 2v11l-44 3-8 6H41l-9-6-25-1z" />
    <path className={paint.lines} d="M9 16l114-9M9 27l123-9" />
    <path className={paint.trim} strokeDasharray="8 5" d="M11 21.4l116-9" />
    <path className={paint.trim} d="M166 17h24m-24 6h24" />
    <rect className={paint.top} x="98" y="25" width="34" height="11" rx="3" />
    <path className={paint.ink} d="M124 27.5h4v6h-4zM104 28h11v5h-11z" />
    {jet('translate(62 29.5)rotate(-35)scale(.8)')}
    {jet('translate(80 29)rotate(-35)scale(.8)')}
    {jet('translate(150 20.5)')}
  </>
);

const BATTLESHIP = (
  <>
    <path className={paint.side} d="M4 20C4 9 34 4 68 4c42 0 70 7 89 16-19 9-47 16-89 16C34 36 4 31 4 20z" />
    <path
      className={paint.deck}
      d="M7 20C7 11 36 6.7 68 6.7c38 0 63 5.3 82 13.3-19 8-44 13.3-82 13.3C36 33.3 7 29 7 20z"
    />
    <path className={paint.barrels} d="M54 12l-2-6m13 5V5m11 7l2-6M54 28l-2 6m13-5v6m11-7l2 6" />
    <path className={paint.steel} d="M44 15l6-4h31l7 5v8l-7 5H50l-6-4z" />
    <path className={paint.top} d="M71 14h8l5 4v4l-5 4h-8z" />
    <path
      className={paint.ink}
      d="M78 17l3 2v2l-3 2zM50 18a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0zM60 18a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z"
    />
    {turret('translate(32 20)scale(-1 1)')}
    {turret('translate(99 20)')}
    {turret('translate(126 20)scale(.85)')}
  </>
);

const CRUISER = (
  <>
    <path className={paint.side} d="M4 11l16-3h52q26 1 45 12-19 11-45 12H20L4 29z" />
    <path className={paint.deck} d="M6.5 13l14-2.5H72q22 1 38 9.5-16 8.5-38 9.5H20.5l-14-2.5z" />
    <path className={paint.trim} d="M18 13a7 7 0 1 0 .01 0M15.5 16.5v7m5-7v7m-5-3.5h5" />
    <path className={paint.top} d="M30 13h13v2.5h9L55 12h11l5 5v6l-5 5H55l-3-3.5h-9V27H30z" />
    <path className={paint.ink} d="M34 17h6v6h-6zM64 15l4 3v4l-4 3z" />
    <circle className={paint.steel} cx="57" cy="20" r="3" />
    <path className={paint.lines} strokeWidth="2.8" strokeDasharray="3 1.5" d="M75 16h8m-8 4h8m-8 4h8" />
    {gun(92)}
  </>
);

const SUBMARINE = (
  <>
    <path className={paint.casing} d="M9 9h6l7 11-7 11H9zM4 14.5h1v11H4z" />
    <path className={paint.casing} d="M5 20q20-10 42-10h51c12 0 18 5 18 10s-6 10-18 10H47Q25 30 5 20z" />
    <path className={paint.side} d="M76 4.5h4l3 15.5-3 15.5h-4z" />
    <path
      className={paint.lines}
      strokeWidth="4.5"
      strokeLinecap="round"
      strokeDasharray="0 7.5"
      d="M31 20h32"
    />
    <path className={paint.top} d="M66 20q8-5 19-5a5 5 0 0 1 0 10q-11 0-19-5z" />
    <circle className={paint.ink} cx="84" cy="20" r="2" />
    <path className={paint.trim} d="M103 13q4 7 0 14" />
  </>
);

const DESTROYER = (
  <>
    <path className={paint.side} d="M7 12l25-2q28 1 45 10-17 9-45 10L7 28q-5-8 0-16z" />
    <path className={paint.deck} d="M9 14.3l23-1.8q22 1 37 7.5-15 6.5-37 7.5L9 25.7q-3-5.7 0-11.4z" />
    <path className={paint.trim} d="M10 17.5h7m-7 5h7" />
    <path className={paint.top} d="M21 16h11l2-2.5h6l5 6.5-5 6.5h-6L32 24H21z" />
    <path className={paint.ink} d="M24 18h6v4h-6zM38 16l3.5 4-3.5 4z" />
    {gun(53)}
  </>
);

const BOAT = (
  <>
    <path className={paint.side} d="M5 12h12q13 0 20 8-7 8-20 8H5z" />
    <path className={paint.deck} d="M7.5 14.5H17q10 0 16 5.5-6 5.5-16 5.5H7.5z" />
    <path className={paint.top} d="M12 15.5h8l4 4.5-4 4.5h-8z" />
    <path className={paint.ink} d="M18 17l3 3-3 3z" />
  </>
);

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
  const shapes = (
    <>
      <path className={paint.side} d={`M16 8H${bow}q20 0 31 12-11 12-31 12H16Q4 32 4 20T16 8z`} />
      <path className={paint.deck} d={`M16 11H${bow}q17 0 27 9-10 9-27 9H16q-9 0-9-9t9-9z`} />
      <rect className={paint.top} x="15" y="14" width="13" height="12" rx="2" />
      <circle className={paint.white} cx={bow + 12} cy="20" r="3" />
    </>
  );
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
