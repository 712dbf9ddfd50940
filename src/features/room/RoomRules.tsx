import type { ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { RulesSummary } from '@/features/battleship/match/RulesSummary';
import cards from '@/features/shared/page/cards.module.less';
import type { RoomSettings } from '@/formats/api/rooms';
import { sentences } from '@/words/words';
import { aboutKey } from './roomText';

/** What is played, and for how long. */
export function RoomRules({ settings }: { settings: RoomSettings }): ReactNode {
  const say = useSay();
  const time = settings.kind === 'race' && say('room.roundTime', { minutes: settings.seconds / 60 });
  return (
    <>
      <p>{sentences(say(`room.about.${aboutKey(settings)}`), time)}</p>
      {settings.game === 'battleship' ? (
        <RulesSummary
          rules={settings.rules}
          timeLimit={settings.kind === 'race' ? null : settings.timeLimit}
          inRoom
        />
      ) : (
        <p className={cards.note}>{sentences(say('room.field', settings.rules), say('newRoom.noGuess'))}</p>
      )}
    </>
  );
}
