import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { useSay } from '@/components/Words';
import { LoadingPage, Page, ProblemPage, RefusalAlert } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import type { KnownPlayer } from '@/formats/record/knownPlayers';
import { CLASSIC } from '@/rules/battleship/presets';
import { navigate } from '@/services/navigate';
import { libraryApi } from '@/store/api/library';
import {
  boardCodeOf,
  expectedQuestion,
  isLearner,
  scoutingQuestion,
  selectScouted,
} from '@/store/battleship/scouting';
import { gameChosen } from '@/store/battleship/start';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { Findings } from './Findings';
import { ForgetButton } from './ForgetButton';
import { CountMap, ExpectedMap, MapKey } from './maps';
import { playerLabel, scoutingPathOf } from './players';
import styles from './ScoutingScreen.module.less';

type MapKind = 'ships' | 'shots' | 'expected';

interface Props {
  known: KnownPlayer;
  everyone: KnownPlayer[];
}

function PlayerList({ known, everyone }: Props): ReactNode {
  const say = useSay();
  return (
    <label className={styles.player}>
      {say('scouting.player')}
      <select
        value={scoutingPathOf(known)}
        onChange={({ target }) => navigate(target.value, { replace: true })}
      >
        {everyone.map((each) => (
          <option key={scoutingPathOf(each)} value={scoutingPathOf(each)}>
            {playerLabel(say, each)}
          </option>
        ))}
      </select>
    </label>
  );
}

function NextSteps({ known: { player, rules }, everyone }: Props): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const level = player?.level;
  const you =
    player && everyone.find((each) => !each.player && boardCodeOf(each.rules) === boardCodeOf(rules));
  return (
    <ButtonRow>
      {level && (
        <Button variant="primary" onClick={() => dispatch(gameChosen({ mode: 'versus', rules, level }))}>
          {say('scouting.play', { level: teamName(say, player) })}
        </Button>
      )}
      {you && <ButtonLink href={hrefOf(scoutingPathOf(you))}>{say('scouting.own')}</ButtonLink>}
    </ButtonRow>
  );
}

function Report({ known, everyone }: Props): ReactNode {
  const say = useSay();
  const answer = useAppSelector(scoutingQuestion.selectAnswer);
  const expected = useAppSelector(expectedQuestion.selectAnswer);
  const [chosen, setChosen] = useState<MapKind>('ships');
  const { id, player, rules, hid, hunted } = known;
  const remembers = isLearner(known) && hunted.length > 0;
  // Someone who has played only solo games has hidden no fleet.
  const usual = hid.length === 0 && hunted.length > 0 ? 'shots' : 'ships';
  const kind = chosen === 'ships' || (chosen === 'expected' && !remembers) ? usual : chosen;

  const scouting = answer?.ok ? answer.value : undefined;
  const games = (kind === 'ships' ? hid : hunted).length;
  const who = player ? (player.level ? 'level' : 'team') : 'you';
  const headline = say(`scouting.headline.${kind}`, { who, name: player ? teamName(say, player) : '' });
  return (
    <div className={styles.report}>
      <PlayerList known={known} everyone={everyone} />
      <div className={styles.heading}>
        <h1>{headline}</h1>
        <p>{say(`scouting.from.${kind}`, { count: games })}</p>
      </div>
      <div className={styles.map}>
        {kind === 'expected' ? (
          <ExpectedMap
            {...{ label: headline, rules, fleet: hunted.at(-1)?.fleet }}
            odds={expected?.ok ? expected.value : undefined}
          />
        ) : (
          <CountMap
            {...{ label: headline, rules, kind, games, counts: scouting?.maps[kind] }}
            fleet={kind === 'ships' ? hid.at(-1)?.fleet : undefined}
          />
        )}
        <MapKey />
      </div>
      <div className={styles.side}>
        <Card className={styles.sentences}>
          {!answer && <p>{say('scouting.looking')}</p>}
          {scouting && <Findings {...scouting} id={id} />}
          <ProblemAlert problem={[answer, expected].find((each) => each?.ok === false)?.error} />
        </Card>
        <Choice
          label={say('scouting.map')}
          hideLabel
          options={{
            ...(usual === 'ships' && { ships: say('scouting.map.ships') }),
            shots: say('scouting.map.shots'),
            ...(remembers && { expected: say('scouting.map.expected') }),
          }}
          value={kind}
          onChange={setChosen}
        />
        {isLearner(known) && (
          <Card className={styles.sentences}>
            <p>
              <b>{say(remembers ? 'memory.remembers' : 'memory.learns')}</b>{' '}
              {say('memory.fleets', { count: hunted.length })}
            </p>
            {remembers && <ForgetButton />}
          </Card>
        )}
        <NextSteps known={known} everyone={everyone} />
      </div>
    </div>
  );
}

function NobodyYet(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  return (
    <>
      <h1>{say('scouting.title')}</h1>
      <p>{say('scouting.empty')}</p>
      <ButtonRow>
        <Button variant="primary" onClick={() => dispatch(gameChosen({ mode: 'versus', rules: CLASSIC }))}>
          {say('scouting.playFirst')}
        </Button>
      </ButtonRow>
    </>
  );
}

export default function ScoutingScreen(): ReactNode {
  const say = useSay();
  const { data: everyone, error } = libraryApi.useKnownPlayersQuery();
  const known = useAppSelector(selectScouted);
  if (error) return <ProblemPage title={say('scouting.title')} message={describeProblem(say, error)} />;
  if (!everyone) return <LoadingPage />;
  return (
    <Page title={say('scouting.title')}>
      {known ? <Report known={known} everyone={everyone} /> : <NobodyYet />}
      <RefusalAlert />
    </Page>
  );
}
