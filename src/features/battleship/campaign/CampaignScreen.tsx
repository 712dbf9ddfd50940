import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { LoadingPage, Page, ProblemPage, RefusalAlert } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { habitOf } from '@/rules/battleship/campaign';
import { libraryApi } from '@/store/api/library';
import {
  gameToGuessIn,
  nextOf,
  standingsOf,
  starCountOf,
  STARS,
  type Standing,
} from '@/store/battleship/campaign';
import { paths } from '@/store/routes';
import { levelName } from '@/words/names';
import type { Say } from '@/words/words';
import styles from './Campaign.module.less';
import { Emblem } from './Emblem';
import { OpponentPage } from './OpponentPage';
import { describeRules, PlayButton, Star, Stars } from './parts';

function lineUnder(say: Say, standing: Standing): string {
  const { id, stars, isHabitKnown } = standing;
  if (isHabitKnown)
    return say(stars.habit ? 'campaign.found' : 'campaign.told', {
      habit: say(`campaign.habit.${habitOf(id)}`),
    });
  return gameToGuessIn(standing) ? say('campaign.canYouName') : say(`campaign.${id}.greeting`);
}

interface RowProps {
  standing: Standing;
  isNext: boolean;
  /** Whoever must be beaten first, for the first opponent that is shut. */
  after?: Standing;
}

function Row({ standing, isNext, after }: RowProps): ReactNode {
  const say = useSay();
  const { id, isOpen } = standing;
  const title = levelName(say, id, 'heading');
  return (
    <li
      className={classNames(styles.opponent, isNext && styles.next, !isOpen && styles.shut)}
      aria-current={isNext ? 'step' : undefined}
    >
      <Emblem id={id} />
      <div>
        <h2>{isOpen ? <a href={hrefOf(paths.campaign(id))}>{title}</a> : title}</h2>
        {isOpen && <p>{lineUnder(say, standing)}</p>}
        {after && <p>{say('campaign.beatFirst', { name: say(`level.${after.id}`) })}</p>}
      </div>
      {isNext ? <PlayButton standing={standing} primary /> : isOpen && <Stars standing={standing} />}
      {isNext && <p className={styles.rules}>{describeRules(say, id)}</p>}
    </li>
  );
}

function Ladder({ standings, children }: { standings: Standing[]; children: ReactNode }): ReactNode {
  const say = useSay();
  const next = nextOf(standings);
  return (
    <Page title={say('campaign.title')}>
      <div className={cards.narrow}>
        <div>
          <h1>{say('campaign.title')}</h1>
          <p className={cards.note}>
            {standings[0].latest || standings[1].isOpen
              ? say(next ? 'campaign.stars' : 'campaign.complete', {
                  earned: starCountOf(standings),
                  all: STARS.length * standings.length,
                })
              : say('campaign.about')}
          </p>
        </div>
        {children}
        <RefusalAlert />
        <ol aria-label={say('campaign.opponents')} className={styles.ladder}>
          {standings.map((standing, place) => (
            <Row
              key={standing.id}
              standing={standing}
              isNext={standing === next}
              after={next && standings[place - 1] === next ? next : undefined}
            />
          ))}
        </ol>
        <ul aria-label={say('campaign.starsFor')} className={styles.goals}>
          {STARS.map((star) => (
            <li key={star}>
              <Star earned /> {say(`campaign.star.${star}`)}
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}

/** The list of opponents, or the page of the one whom the address names. */
export default function CampaignScreen({ subject }: { subject: string }): ReactNode {
  const say = useSay();
  const { data: games = [], isLoading, error } = libraryApi.useAllGamesQuery();
  if (isLoading) return <LoadingPage />;
  const standings = standingsOf(games);
  const named = standings.find(({ id }) => id === subject);
  if (subject && !named)
    return <ProblemPage title={say('page.unknownTitle')} message={say('page.unknown')} />;
  return named?.isOpen ? (
    <OpponentPage key={named.id} standing={named} next={nextOf(standings)} />
  ) : (
    <Ladder standings={standings}>
      <ProblemAlert problem={error} />
    </Ladder>
  );
}
