import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../components/Button';
import { makeFleetJson } from '../../../formats/ruleFile/makeRuleFile';
import type { Layout, Rules } from '../../../rules/battleship/types';
import { download } from '../../../services/download';
import { useAppSelector } from '../../../store/hooks';
import { SendFleetButton } from '../challenge/SendFleetButton';

/** What can be done with a placed fleet besides playing it. */
export function FleetFileButtons({ rules, layout }: { rules: Rules; layout: Layout }): ReactNode {
  // A challenge gives the fleet away, and in a match the friend at hand is the enemy.
  const inMatch = useAppSelector(({ board }) => board.mode === 'online');
  return (
    <ButtonRow>
      <Button onClick={() => download('fleet.json', makeFleetJson(rules, layout), 'application/json')}>
        Export fleet
      </Button>
      {!inMatch && <SendFleetButton rules={rules} layout={layout} />}
    </ButtonRow>
  );
}
