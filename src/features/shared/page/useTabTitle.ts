import { useEffect } from 'react';
import { useTimeLeft } from '@/components/useClock';
import { useSay } from '@/components/Words';
import { steadyNow } from '@/lib/dates';
import { selectPairing } from '@/store/battleship/queue';
import { useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';

/** Names the browser's tab. A player whom Play anyone has found comes first, since a hidden tab shows nothing else. */
export function useTabTitle(own?: string): void {
  const say = useSay();
  const pairing = useAppSelector(selectPairing);
  const timeLeft = useTimeLeft(pairing?.lateAt ?? null, steadyNow);
  const title =
    pairing && timeLeft !== 0 ? say('anyone.paired', { team: teamName(say, { name: pairing.enemy }) }) : own;
  useEffect(() => {
    document.title = title ? say('page.tabTitle', { title }) : say('page.appName');
  }, [say, title]);
}
