import type { ReactNode } from 'react';
import { Sentence, useSay } from '@/components/Words';
import { FleetList } from '@/features/battleship/board/FleetList';
import styles from '@/features/shared/page/cards.module.less';
import type { TimeLimit } from '@/formats/api/client';
import type { Rules } from '@/rules/battleship/types';
import { sentences } from '@/words/words';

interface Props {
  rules: Rules;
  timeLimit: TimeLimit | null;
  inRoom?: boolean;
}

export function RulesSummary({ rules, timeLimit, inRoom }: Props): ReactNode {
  const say = useSay();
  const { width, height, ships, touching, announce, salvo, shootAgain, ...untold } = rules;
  // A friend must be told of every rule before joining.
  untold satisfies Record<string, never>;
  return (
    <>
      <p className={styles.note}>
        {sentences(
          say('matchRules.board', { width, height, ships: ships.length, touching: touching ? 'yes' : 'no' }),
          say(`matchRules.firing.${salvo ? 'salvo' : shootAgain ? 'shootAgain' : 'single'}`),
          say(`matchRules.announce.${announce}`),
        )}
      </p>
      {timeLimit && (
        <p className={styles.note}>
          <Sentence id={`matchRules.limit.${timeLimit}`} values={{}} />{' '}
          {say(inRoom ? 'matchRules.clockInRoom' : 'matchRules.clock')}
        </p>
      )}
      <FleetList label={say('matchRules.ships')} ships={ships} named />
    </>
  );
}
