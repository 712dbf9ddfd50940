import { useState, type CSSProperties, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import { ShipOnGrid } from '@/features/battleship/board/SeaChart';
import cards from '@/features/shared/page/cards.module.less';
import { watersKey } from '@/formats/record/hiders';
import { CAMPAIGN, habitOf, type StageId } from '@/rules/battleship/campaign';
import { HABIT_NAMES } from '@/rules/battleship/habits';
import { libraryApi } from '@/store/api/library';
import { campaignApi, gameToGuessIn, GUESSES, type Standing } from '@/store/battleship/campaign';
import type { Say } from '@/words/words';
import styles from './HabitCard.module.less';

const FLEETS_SHOWN = 3;

/** The opponent's latest fleets, side by side, which is how a habit shows. */
function Fleets({ id }: { id: StageId }): ReactNode {
  const say = useSay();
  const { rules } = CAMPAIGN[id];
  const { data: players } = libraryApi.useKnownPlayersQuery();
  const known = players?.find((player) => player.id === id && watersKey(player.rules) === watersKey(rules));
  const shown = known?.hid.slice(-FLEETS_SHOWN) ?? [];
  return (
    <div
      dir="ltr"
      className={styles.fleets}
      style={{ '--side': rules.width, '--fleets': shown.length } as CSSProperties}
    >
      {shown.map(({ fleet }, game) => {
        const ships = fleet.map(({ at, direction }, ship) =>
          say(`campaign.ship.${direction}`, { size: rules.ships[ship].size, cell: at }),
        );
        return (
          <div key={game} role="img" aria-label={say('campaign.fleet', { ships: say.list(ships) })}>
            {fleet.map((placement, ship) => (
              <ShipOnGrid key={ship} ship={rules.ships[ship]} placement={placement} look="afloat" />
            ))}
          </div>
        );
      })}
    </div>
  );
}

/** A guess is for good, so it takes a choice and then a press. */
function Question({
  standing: { id, wrongGuesses },
  gameId,
}: {
  standing: Standing;
  gameId: string;
}): ReactNode {
  const say = useSay();
  const [nameHabit, { error, isLoading, isSuccess }] = campaignApi.useNameHabitMutation();
  const answers = [habitOf(id), ...CAMPAIGN[id].decoys]
    .filter((answer) => !wrongGuesses.includes(answer))
    .sort((a, b) => HABIT_NAMES.indexOf(a) - HABIT_NAMES.indexOf(b));
  const [habit, setHabit] = useState<(typeof answers)[number]>();
  const canSend = habit && !isLoading && !isSuccess;
  return (
    <>
      <div role="radiogroup" aria-label={say('campaign.star.habit')} className={styles.answers}>
        {answers.map((answer) => (
          <label key={answer}>
            <input type="radio" name="habit" checked={answer === habit} onChange={() => setHabit(answer)} />
            {say(`campaign.habit.${answer}`)}
          </label>
        ))}
      </div>
      <ProblemAlert problem={error} />
      <Button
        variant="primary"
        aria-disabled={!canSend}
        onClick={() => canSend && nameHabit({ gameId, habit })}
      >
        {say('campaign.guess')}
      </Button>
      <p className={cards.note}>{say('campaign.guessesLeft', { left: GUESSES - wrongGuesses.length })}</p>
    </>
  );
}

function verdictOn(say: Say, { id, stars, isHabitKnown }: Standing): string {
  if (!isHabitKnown) return say('campaign.wrong');
  return say(stars.habit ? 'campaign.found' : 'campaign.outOfGuesses', {
    habit: say(`campaign.habit.${habitOf(id)}`),
  });
}

/** Asks for the habit, and once it is known says how to use it. */
export function HabitCard({ standing }: { standing: Standing }): ReactNode {
  const say = useSay();
  const { id, stars, isHabitKnown } = standing;
  const gameId = gameToGuessIn(standing);
  return (
    <Card title={say('campaign.question', { name: say(`level.${id}`) })}>
      <Fleets id={id} />
      <p role="status" className={styles.verdict} data-tone={stars.habit ? 'success' : 'warning'}>
        {!gameId && verdictOn(say, standing)}
      </p>
      {gameId && <Question key={gameId} standing={standing} gameId={gameId} />}
      {isHabitKnown && (
        <>
          <p>{say(`campaign.${id}.hunt`)}</p>
          <p>{say(`campaign.${id}.hide`)}</p>
        </>
      )}
    </Card>
  );
}
