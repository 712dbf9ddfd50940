import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Hull } from '@/components/Hull';
import { useSay } from '@/components/Words';
import { moveSentence } from '@/features/battleship/board/shotText';
import { enemyOf } from '@/rules/battleship/players';
import { lastRunBy } from '@/rules/battleship/standing';
import { selectBoard } from '@/store/battleship/board';
import { deviceTaken, selectAwaitedSeat, selectView } from '@/store/battleship/viewer';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';
import { BattlePage } from './BattlePage';
import styles from './HandOver.module.less';

/** Between two players on one device. No board is drawn until the next one says that they have it. */
export function HandOver(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { seats } = useAppSelector(selectBoard);
  const view = useAppSelector(selectView);
  const seat = useAppSelector(selectAwaitedSeat) ?? 0;
  const incoming = lastRunBy(view, enemyOf(seat));
  const task = view.deployed ? say('handOver.toFire') : say('handOver.toPlace');

  return (
    <BattlePage title={say('handOver.title')}>
      <div className={styles.handOver}>
        <Hull length={4} look="afloat" />
        <div role="status">
          <h1>{say('handOver.passTo', { team: teamName(say, seats[seat]) })}</h1>{' '}
          <p>
            {incoming.length > 0 &&
              moveSentence(say, view.rules, teamName(say, seats[enemyOf(seat)]), incoming)}{' '}
            {task}
          </p>
        </div>
        <Button
          variant="primary"
          large
          // eslint-disable-next-line jsx-a11y/no-autofocus -- the button that led here is gone
          autoFocus
          onClick={() => dispatch(deviceTaken({ seat }))}
        >
          {say('handOver.ready')}
        </Button>
      </div>
    </BattlePage>
  );
}
