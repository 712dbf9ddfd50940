import type { GameRecord } from './types';

/** JSON with a line for each field and each move, so that it reads and compares well. */
export function makeRecord({ moves, ...head }: GameRecord): string {
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${fields.join('')}  "moves": [${lines.join(',')}\n  ]\n}\n`;
}
