import type { ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { Icon } from '@/components/Icon';
import { capitalised } from '@/lib/words';
import { LEVELS, type Level } from '@/rules/battleship/players';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectSettings, settingsChanged } from '@/store/settings';

const ABOUT_LEVELS: Record<Level, string> = {
  cadet: 'The Cadet fires at random until it hits something.',
  captain: 'The Captain spreads its shots, and follows up a hit.',
  admiral: 'The Admiral works out the odds for every shot.',
};

const rank = (level: Level): ReactNode => (
  <>
    <Icon name={level} /> {capitalised(level)}
  </>
);

export function LevelChoice(): ReactNode {
  const dispatch = useAppDispatch();
  const { level } = useAppSelector(selectSettings);
  return (
    <Choice<Level>
      label="Level"
      hideLabel
      options={Object.fromEntries(LEVELS.map((each) => [each, rank(each)]))}
      value={level}
      onChange={(chosen) => dispatch(settingsChanged({ level: chosen }))}
      note={ABOUT_LEVELS[level]}
    />
  );
}
