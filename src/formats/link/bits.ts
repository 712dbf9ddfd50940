/** Safe in a URL as it is. Each character carries six bits. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CHARACTER_BITS = 6;

const GROUP = 32;
const MAX_TEXT_BYTES = 2048;

const bitsFor = (limit: number): number => 32 - Math.clz32(limit - 1);

/** Each method has a twin of the same name in `BitReader`. */
export class BitWriter {
  private readonly bits: number[] = [];

  flag(value: boolean): void {
    this.bits.push(Number(value));
  }

  /** A whole number from 0 to `limit - 1`, in as few bits as the limit needs. */
  below(limit: number, value: number): void {
    for (let bit = bitsFor(limit) - 1; bit >= 0; bit--) this.bits.push((value >> bit) & 1);
  }

  /** Any whole number from 0, five bits at a time, so that small ones are short. */
  natural(value: number): void {
    this.below(GROUP, value % GROUP);
    this.flag(value >= GROUP);
    if (value >= GROUP) this.natural(Math.floor(value / GROUP));
  }

  /** The list alone decides the type, so the compiler refuses a value that may not be in it. */
  oneOf<T>(choices: readonly T[], value: NoInfer<T>): void {
    this.below(choices.length, choices.indexOf(value));
  }

  text(value: string): void {
    this.list([...new TextEncoder().encode(value)], (byte) => this.below(256, byte));
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.natural(items.length);
    for (const item of items) write(item);
  }

  optional<T>(value: T | null | undefined, write: (value: T) => void): void {
    const present = value !== null && value !== undefined;
    this.flag(present);
    if (present) write(value);
  }

  toString(): string {
    let text = '';
    for (let start = 0; start < this.bits.length; start += CHARACTER_BITS) {
      let code = 0;
      for (let bit = 0; bit < CHARACTER_BITS; bit++) code = code * 2 + (this.bits[start + bit] ?? 0);
      text += ALPHABET[code];
    }
    return text;
  }
}

/** Thrown by a `BitReader`, and turned into a result by `parseLink`. */
export class MalformedBits extends Error {}

export class BitReader {
  private position = 0;

  constructor(private readonly source: string) {}

  get isFinished(): boolean {
    return Math.ceil(this.position / CHARACTER_BITS) === this.source.length;
  }

  flag(): boolean {
    const code = ALPHABET.indexOf(this.source[Math.floor(this.position / CHARACTER_BITS)] ?? '!');
    if (code < 0) throw new MalformedBits();
    return ((code >> (CHARACTER_BITS - 1 - (this.position++ % CHARACTER_BITS))) & 1) === 1;
  }

  /** A flag that is written only when set, after all else, so that a link from before it reads as unset. */
  lastFlag(): boolean {
    return this.position < this.source.length * CHARACTER_BITS && this.flag();
  }

  below(limit: number): number {
    let value = 0;
    for (let bit = bitsFor(limit); bit > 0; bit--) value = value * 2 + Number(this.flag());
    if (value >= limit) throw new MalformedBits();
    return value;
  }

  natural(): number {
    let value = 0;
    for (let weight = 1; weight <= Number.MAX_SAFE_INTEGER; weight *= GROUP) {
      value += weight * this.below(GROUP);
      if (!this.flag()) return value;
    }
    throw new MalformedBits();
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  text(): string {
    const bytes = this.list(MAX_TEXT_BYTES, () => this.below(256));
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes));
  }

  /** `most` keeps a short link from asking for a huge list. */
  list<T>(most: number, read: () => T): T[] {
    const length = this.natural();
    if (length > most) throw new MalformedBits();
    return Array.from({ length }, () => read());
  }

  optional<T>(read: () => T): T | null {
    return this.flag() ? read() : null;
  }
}
