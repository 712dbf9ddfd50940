import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { useSay } from '@/components/Words';
import { LiveMatches } from '@/features/battleship/match/LiveMatches';
import { LevelChoice, SetUp, ShootAgainSwitch } from '@/features/battleship/menu/choices';
import { HowToPlay } from '@/features/battleship/menu/HowToPlay';
import { RoomLinks } from '@/features/room/RoomLinks';
import { Page, RefusalAlert } from '@/features/shared/page/Page';
import { Tile } from '@/features/shared/page/Tile';
import { hrefOf } from '@/features/shared/routing/routing';
import { baseOf } from '@/rules/battleship/presets';
import { hasServer } from '@/services/api/connect';
import { hasAnySeat } from '@/services/api/storedSecrets';
import type { ListedGame } from '@/services/library/types';
import { localValues } from '@/services/localValues';
import { libraryApi } from '@/store/api/library';
import { gameChosen } from '@/store/battleship/start';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import { teamName } from '@/words/names';
import styles from './HomeScreen.module.less';
import { describeUnfinished, gameToContinue } from './progress';
import { Scene } from './Scene';
import { CampaignTile, WaysToPlay } from './Ways';

const NO_GAMES: ListedGame[] = [];

function PlayTheComputer({ onSetUp }: { onSetUp: () => void }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { level, rules, teamNames } = useAppSelector(selectSettings);
  return (
    <div className={styles.play}>
      <Button
        variant="primary"
        large
        className={styles.start}
        onClick={() => dispatch(gameChosen({ mode: 'versus', level, rules }))}
      >
        <Icon name="play" /> {say('home.play')}
      </Button>
      <RefusalAlert />
      <LevelChoice />
      <ShootAgainSwitch />
      <button type="button" className={styles.setUp} aria-haspopup="dialog" onClick={onSetUp}>
        <Icon name="sliders" /> <b>{say('home.setUp')}</b>{' '}
        <span>
          {say(`home.rules.${baseOf(rules)}`, { salvo: rules.salvo ? 'yes' : 'no' })} ·{' '}
          <bdi>{teamName(say, { name: teamNames[0] })}</bdi>
        </span>
      </button>
    </div>
  );
}

export function HomeScreen(): ReactNode {
  const say = useSay();
  const hasSeats = hasServer() && hasAnySeat(localValues);
  const { data: games = NO_GAMES, isLoading } = libraryApi.useAllGamesQuery();
  const [dialog, setDialog] = useState<'help' | 'setUp' | null>(null);
  const [showHelp, close] = [(): void => setDialog('help'), (): void => setDialog(null)];
  const unfinished = gameToContinue(games);
  const isNew = !isLoading && games.length === 0;

  return (
    <Page>
      {hasSeats && <LiveMatches waitingOnly />}
      {hasServer() && <RoomLinks />}
      <div className={styles.home}>
        <div className={styles.welcome}>
          {/* It waits for the games: they settle its height, and the title and buttons are then painted first. */}
          <div className={styles.picture}>{!isLoading && <Scene />}</div>
          <div className={styles.title}>
            <h1>{say('home.title')}</h1>
            <p>{say('home.about')}</p>
          </div>
          {unfinished && (
            <Tile
              banner
              icon={unfinished.kind === 'minesweeper' ? 'flag' : 'ship'}
              name={say('home.continue')}
              about={describeUnfinished(say, unfinished)}
              to={paths.game(unfinished.id)}
            />
          )}
          {isNew && (
            <Tile banner icon="help" name={say('home.howToPlay')} about={say('home.newHere')} to={showHelp} />
          )}
        </div>
        <div className={styles.campaign} aria-busy={isLoading}>
          <CampaignTile games={games} />
        </div>
        <PlayTheComputer onSetUp={() => setDialog('setUp')} />
        <WaysToPlay games={games} />
        <div className={styles.more}>
          {!isNew && (
            <Button variant="quiet" aria-haspopup="dialog" onClick={showHelp}>
              <Icon name="help" /> {say('home.howToPlay')}
            </Button>
          )}
          <ButtonLink variant="quiet" href={hrefOf(paths.games())}>
            <Icon name="rewind" /> {say('home.games')}
          </ButtonLink>
          <ButtonLink variant="quiet" href={hrefOf(paths.calendar())}>
            <Icon name="calendar" /> {say('home.calendar')}
          </ButtonLink>
          <ButtonLink variant="quiet" href={hrefOf(paths.analysis())}>
            <Icon name="chart" /> {say('home.analysis')}
          </ButtonLink>
          <ButtonLink variant="quiet" href={hrefOf(paths.inspectSample())}>
            <Icon name="code" /> {say('home.inspectSample')}
          </ButtonLink>
        </div>
      </div>
      {dialog === 'help' && <HowToPlay onClose={close} />}
      {dialog === 'setUp' && <SetUp onClose={close} />}
    </Page>
  );
}
