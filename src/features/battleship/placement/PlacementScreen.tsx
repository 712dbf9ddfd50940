import { use, useState, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Button, ButtonRow } from '@/components/Button';
import { CommandLine, useTyping } from '@/components/CommandLine';
import { GameLayout } from '@/components/GameLayout';
import { Hull } from '@/components/Hull';
import { Icon } from '@/components/Icon';
import { Status } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { SendFleetButton } from '@/features/battleship/challenge/FleetLink';
import { BattlePage } from '@/features/battleship/play/BattlePage';
import { CloseMenu, useRefusal } from '@/features/shared/page/Page';
import { useAddress } from '@/features/shared/routing/routing';
import { makeFleetJson } from '@/formats/ruleFile/makeRuleFile';
import { isComplete } from '@/rules/battleship/placement';
import { enemyOf } from '@/rules/battleship/players';
import type { Draft, Layout, Rules, Seat } from '@/rules/battleship/types';
import { download } from '@/services/files';
import { selectBoard } from '@/store/battleship/board';
import { selectSeenFleets } from '@/store/battleship/scouting';
import { useAppSelector } from '@/store/hooks';
import { shipName, teamName } from '@/words/names';
import { MemoryCard } from './MemoryCard';
import { PlacementBoard } from './PlacementBoard';
import styles from './PlacementScreen.module.less';
import { usePlacing, type Placing } from './usePlacing';

const LONGEST_DRAWN = 5;

function ShipPicker({ placing: { rules, draft, selected, select } }: { placing: Placing }): ReactNode {
  const say = useSay();
  return (
    <div role="group" aria-label={say('fleet.title')} className={styles.picker}>
      {rules.ships.map(({ name, size }, ship) => (
        <button
          key={name}
          type="button"
          aria-pressed={ship === selected}
          onClick={() => select(ship === selected ? null : ship)}
        >
          <Hull
            name={name}
            length={Math.min(size, LONGEST_DRAWN)}
            look={draft[ship] ? 'afloat' : 'revealed'}
          />
          <b>{shipName(say, name, 'heading')}</b>{' '}
          <small>
            {say('fleet.cells', { size })}
            <span> · {draft[ship] ? say.cell(draft[ship].at) : say('placing.notPlaced')}</span>
          </small>
        </button>
      ))}
    </div>
  );
}

/** What can be done with a placed fleet besides playing it. */
function FleetFileButtons({
  rules,
  layout,
  canSend,
}: {
  rules: Rules;
  layout: Layout;
  canSend: boolean;
}): ReactNode {
  const say = useSay();
  return (
    <ButtonRow>
      <Button onClick={() => download('fleet.json', makeFleetJson(rules, layout), 'application/json')}>
        {say('placing.export')}
      </Button>
      {canSend && <SendFleetButton rules={rules} layout={layout} />}
    </ButtonRow>
  );
}

function TypeButton({ onClick }: { onClick: () => void }): ReactNode {
  const say = useSay();
  const closeMenu = use(CloseMenu);
  return (
    <Button
      onClick={() => {
        closeMenu();
        onClick();
      }}
    >
      {say('placing.startTyping')}
    </Button>
  );
}

export function PlacementScreen({ seat, draft }: { seat: Seat; draft: Draft }): ReactNode {
  const say = useSay();
  const { seats, mode } = useAppSelector(selectBoard);
  const { query } = useAddress().route;
  // A challenge gives the fleet away, and in a match the friend at hand is the enemy.
  const canSend = mode !== 'online';
  const isChallenge = canSend && 'challenge' in query;
  const team = teamName(say, seats[seat]);
  const seen = useAppSelector(selectSeenFleets);
  const placing = usePlacing(seat, draft);
  const wide = useViewport('wide');
  const refusal = useRefusal();
  const complete = isComplete(draft);
  // A phone has no field for typing, until it is asked for under Options or by a key.
  const [typing, setTyping] = useState(false);
  const hidesField = useViewport('phone') && !typing;
  const showField = (): void => setTyping(true);
  useTyping(hidesField && showField);

  const fileButtons = complete && (
    <FleetFileButtons rules={placing.rules} layout={draft} canSend={canSend && !isChallenge} />
  );

  const side = (
    <div className={styles.tools}>
      {seen && <MemoryCard placing={placing} enemy={seats[enemyOf(seat)]} seen={seen} />}
      <ShipPicker placing={placing} />
      <ButtonRow>
        <Button variant="soft" onClick={placing.rotate}>
          <Icon name="rotate" /> {say('placing.rotate')}
        </Button>
        <Button variant="soft" onClick={placing.randomise}>
          {say('placing.random')}
        </Button>
        <Button variant="soft" onClick={placing.clear}>
          {say('placing.clear')}
        </Button>
      </ButtonRow>
      {wide && fileButtons}
      <p className={styles.keys}>{say('placing.keys')}</p>
    </div>
  );
  const actions = (
    <>
      {!hidesField && (
        <CommandLine
          asked={typing}
          label={say('placing.type')}
          placeholder={say('placing.typeExample', { ship: shipName(say, placing.rules.ships[0].name) })}
          onEnter={placing.type}
        />
      )}
      {!complete && <Button onClick={placing.placeTheRest}>{say('placing.rest')}</Button>}
      {seen && (complete || wide) && <Button onClick={placing.hide}>{say('placing.hide')}</Button>}
      {isChallenge ? (
        complete && (
          <SendFleetButton rules={placing.rules} layout={draft} variant="primary" className={styles.start} />
        )
      ) : (
        <Button variant="primary" className={styles.start} aria-disabled={!complete} onClick={placing.deploy}>
          {say('placing.start')}
        </Button>
      )}
    </>
  );

  return (
    <BattlePage
      title={say('placing.title')}
      menu={
        <>
          {!wide && fileButtons}
          {hidesField && <TypeButton onClick={showField} />}
        </>
      }
    >
      <GameLayout
        status={
          <Status
            headline={say('placing.headline', { team })}
            detail={placing.message ?? say('placing.help')}
            refusal={refusal}
          />
        }
        board={
          <BoardFrame title={say('battle.yourFleet')}>
            <PlacementBoard placing={placing} />
          </BoardFrame>
        }
        side={side}
        actions={actions}
      />
    </BattlePage>
  );
}
