import { makeRecord } from '@/formats/record/files';
import type { GameRecord } from '@/formats/record/types';
import { localDate } from '@/lib/dates';
import { fail, ok, type Result } from '@/lib/result';

const LINK_LIFETIME_MS = 60_000;

/** Offers content as a file to save. */
export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

type FileParts = Parameters<typeof download>;

export const jsonFile = (name: string, content: BlobPart): FileParts => [
  `hindsight-${name}.json`,
  content,
  'application/json',
];

export const fileStem = ({ kind, createdAt, id }: GameRecord): string =>
  `${kind}-${localDate(createdAt)}-${id.slice(0, 8)}`;

export const gameFile = (record: GameRecord): FileParts => jsonFile(fileStem(record), makeRecord(record));

/** Reads at most one byte past the limit, so that a reader can refuse a huge file without loading it. */
export async function readFile(file: Blob, maxBytes: number): Promise<Result<Uint8Array>> {
  try {
    return ok(new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer()));
  } catch {
    return fail({ code: 'unreadable-file' });
  }
}
