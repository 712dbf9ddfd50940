import { useState, type ReactNode } from 'react';
import { newSoloRecord } from '../../../formats/record/record';
import type { BattleshipRecord } from '../../../formats/record/types';
import { localDate } from '../../../lib/dates';
import { dailyFleet } from '../../../rules/battleship/dailyFleet';
import { CLASSIC } from '../../../rules/battleship/presets';
import { AttemptRoute } from './AttemptRoute';

function todaysPuzzle(): BattleshipRecord {
  const daily = localDate(Date.now());
  return newSoloRecord(CLASSIC, dailyFleet(daily), { daily });
}

export default function DailyRoute(): ReactNode {
  const [record] = useState(todaysPuzzle);
  return <AttemptRoute record={record} />;
}
