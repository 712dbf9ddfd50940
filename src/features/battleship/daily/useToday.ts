import { useClock } from '@/components/useClock';
import { localDate } from '@/lib/dates';

const CHECK_EVERY_MS = 1000;

/** Today's date, even on a page that was left open overnight. */
export const useToday = (): string => useClock(localDate, CHECK_EVERY_MS);
