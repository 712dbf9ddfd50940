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
