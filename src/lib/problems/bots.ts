import type { Problem } from '@/lib/result';

/** Why a contestant forfeits a game. Only the command meets one, so it is no `Problem`. `line` is what a bot wrote. */
export type Fault =
  | { code: 'not-json' | 'unasked' | 'flooded'; line: string }
  | { code: 'misshapen'; line: string; cause: Problem; asked: 'place' | 'fire' }
  | { code: 'illegal'; line?: string; cause: Problem }
  /** Here `line` is what it had begun to write, which may be nothing. */
  | { code: 'timed-out'; line: string; seconds: number }
  | { code: 'ended'; line: string; status: number | null; signal: string | null };
