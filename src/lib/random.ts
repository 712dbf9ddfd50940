/** Gives the next number in [0, 1). */
export type Random = () => number;

const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** A 32-bit finaliser: each bit of the input reaches every bit of the output. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** The same seed always gives the same numbers (the SplitMix method). */
export function createRandom(seed: number): Random {
  let state = scramble(seed) | 0;
  return () => {
    state = (state + GOLDEN_RATIO_STEP) | 0;
    return scramble(state) / 2 ** 32;
  };
}

/** For a fleet that a distant opponent must not work out: one seed's 32 bits could be searched, but not four. */
export function createUnguessableRandom(drawSeed: () => number): Random {
  const streams = Array.from({ length: 4 }, () => createRandom(drawSeed()));
  return () => streams.reduce((total, next) => total + next(), 0) % 1;
}

/** An unrelated seed for each combination, such as a game's seed and a turn. */
export const mixSeed = (...parts: number[]): number =>
  parts.reduce((seed, part) => scramble(seed + GOLDEN_RATIO_STEP + scramble(part)), 0);

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const randomBelow = (random: Random, limit: number): number => Math.floor(random() * limit);

export const pick = <T>(random: Random, items: ArrayLike<T>): T => items[randomBelow(random, items.length)];

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** A version 4 UUID. `crypto.randomUUID` would do, but pages served over plain HTTP lack it. */
export function freshId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = 0x40 | (bytes[6] & 0x0f);
  bytes[8] = 0x80 | (bytes[8] & 0x3f);
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const CRC32_POLYNOMIAL = 0xedb88320;

/** CRC-32 of ASCII text. It catches every change to a few neighbouring characters. */
export function checksum(text: string): number {
  let crc = ~0;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}
