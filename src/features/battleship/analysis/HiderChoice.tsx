import type { ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { useSay } from '@/components/Words';
import { CHANCE, hiderKindOf, STRANGER, type PlayerId } from '@/formats/record/hiders';
import type { HiderKind } from '@/rules/battleship/types';
import {
  hiderChosen,
  selectAnalysedPosition,
  selectAnalysis,
  selectKnownHiders,
} from '@/store/battleship/analysis';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { describeHider } from '@/words/hiders';
import { teamName } from '@/words/names';
import styles from './AnalysisBoard.module.less';

const FIRST_OF_KIND: Record<HiderKind, PlayerId> = { random: CHANCE, person: STRANGER, admiral: 'admiral' };

/** Whose fleet is on the board, and what the odds then assume. */
export function HiderChoice(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { hiddenBy } = useAppSelector(selectAnalysis);
  const position = useAppSelector(selectAnalysedPosition);
  const people = useAppSelector(selectKnownHiders)?.filter(({ id }) => hiderKindOf(id) === 'person') ?? [];
  const kind = hiderKindOf(hiddenBy);
  return (
    <>
      <Choice
        label={say('hider.whose')}
        options={{ random: say('hider.random'), person: say('hider.person'), admiral: say('hider.admiral') }}
        value={kind}
        onChange={(chosen) => dispatch(hiderChosen(FIRST_OF_KIND[chosen]))}
      />
      {kind === 'person' && people.length > 0 && (
        <label className={styles.person}>
          {say('hider.which')}
          <select
            value={people.some(({ id }) => id === hiddenBy) ? hiddenBy : STRANGER}
            onChange={({ target }) => dispatch(hiderChosen(target.value))}
          >
            <option value={STRANGER}>{say('hider.stranger')}</option>
            {people.map(({ id, player }) => (
              <option key={id} value={id}>
                {teamName(say, player!)}
              </option>
            ))}
          </select>
        </label>
      )}
      {position && kind !== 'random' && (
        <p className={styles.help}>{describeHider(say, position.rules, position.hider)}</p>
      )}
    </>
  );
}
