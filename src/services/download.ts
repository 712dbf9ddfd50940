import { makeRecord } from '../formats/record/files';
import type { GameRecord } from '../formats/record/types';
import { localDate } from '../lib/dates';

const LINK_LIFETIME_MS = 60_000;

/** Offers content as a file to save. */
export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

type FileParts = Parameters<typeof download>;

export const jsonFile = (name: string, text: string): FileParts => [
  `hindsight-${name}.json`,
  text,
  'application/json',
];

export const gameFile = (record: GameRecord): FileParts =>
  jsonFile(`${record.kind}-${localDate(record.createdAt)}-${record.id.slice(0, 8)}`, makeRecord(record));
