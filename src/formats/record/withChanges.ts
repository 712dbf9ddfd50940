import type { CheckedRecord, GameRecord } from './types';

/** The same game under another id, title or marks. The caller answers for its still being legal. */
export const withChanges = (
  checked: CheckedRecord,
  changes: Partial<Pick<GameRecord, 'id' | 'title' | 'hinted' | 'practice'>> & { moves?: readonly unknown[] },
): CheckedRecord => ({ ...checked, record: { ...checked.record, ...changes } }) as CheckedRecord;
