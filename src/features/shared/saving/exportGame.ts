import { makeRecord } from '../../../formats/record/files';
import type { GameRecord } from '../../../formats/record/types';
import { localDate } from '../../../lib/dates';
import { download } from '../../../services/download';

export const downloadJson = (name: string, text: string): void =>
  download(`hindsight-${name}.json`, text, 'application/json');

export const exportGame = (record: GameRecord): void =>
  downloadJson(`${record.kind}-${localDate(record.createdAt)}-${record.id.slice(0, 8)}`, makeRecord(record));
