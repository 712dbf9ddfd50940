import { cutOff } from './recording';

/** Each byte as one character, so that a pattern can be looked for and found at its byte. */
export const asLetters = (bytes: Uint8Array): string => new TextDecoder('windows-1252').decode(bytes);

/** Reads big-endian numbers in order, and gives up where the file ends. */
export class ByteReader {
  position = 0;

  /** What is being read, for the message if the file ends there. */
  part = 'header';

  constructor(private readonly source: Uint8Array) {}

  skip(length: number): void {
    this.position += length;
    if (this.position > this.source.length) cutOff(this.part);
  }

  bytes(length: number): Uint8Array {
    this.skip(length);
    return this.source.subarray(this.position - length, this.position);
  }

  unsigned(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.position - length; at < this.position; at++) value = 256 * value + this.source[at];
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes up to the next zero, which is passed over. */
  untilZero(): Uint8Array {
    const end = this.source.indexOf(0, this.position);
    return end < 0 ? cutOff(this.part) : this.bytes(end + 1 - this.position).subarray(0, -1);
  }

  pairs(count: number): [number, number][] {
    return Array.from({ length: count }, () => [this.unsigned(), this.unsigned()]);
  }
}
