import type { ReactNode } from 'react';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { warningFor } from '@/engine/battleship/scouting/traits';
import { ForgetButton } from '@/features/battleship/scouting/ForgetButton';
import type { Player } from '@/rules/battleship/players';
import type { PastGame } from '@/rules/battleship/types';
import { expectedSwitched, ownHabitsQuestion, selectShowsExpected } from '@/store/battleship/scouting';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';
import styles from './MemoryCard.module.less';
import type { Placing } from './usePlacing';

interface Props {
  placing: Placing;
  enemy: Player;
  seen: readonly PastGame[];
}

/** What the enemy has seen of the player's fleets, and any habit of theirs that the draft repeats. */
export function MemoryCard({ placing: { rules, draft }, enemy, seen }: Props): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const habits = useAppSelector(ownHabitsQuestion.selectAnswer);
  const showsExpected = useAppSelector(selectShowsExpected);
  const count = seen.length;
  const isAdmiral = enemy.level === 'admiral';
  if (!isAdmiral && count === 0) return null;

  const warning = warningFor(rules, seen, habits?.ok ? habits.value : [], draft);
  const heading = isAdmiral
    ? say(count > 0 ? 'memory.remembers' : 'memory.learns')
    : say('memory.friend', { team: teamName(say, enemy), who: enemy.level ? 'level' : 'team' });
  return (
    <div className={styles.card} data-tone={warning ? 'warning' : undefined}>
      <p aria-live="polite">
        <b>{heading}</b>{' '}
        {warning
          ? say(`memory.warning.${warning.name}`, { count: warning.count, of: warning.of })
          : say(isAdmiral ? 'memory.fleets' : 'memory.friendFleets', { count })}
      </p>
      {isAdmiral && (
        <div className={styles.controls}>
          <Switch
            label={say('memory.showExpected')}
            checked={showsExpected}
            onChange={(checked) => dispatch(expectedSwitched(checked))}
          />
          {count > 0 && <ForgetButton brief />}
        </div>
      )}
    </div>
  );
}
