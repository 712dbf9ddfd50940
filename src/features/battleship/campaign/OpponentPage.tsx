import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { Page, RefusalAlert } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { gameToGuessIn, STARS, type Standing } from '@/store/battleship/campaign';
import { paths } from '@/store/routes';
import { levelName } from '@/words/names';
import styles from './Campaign.module.less';
import { Emblem } from './Emblem';
import { HabitCard } from './HabitCard';
import { describeRules, PlayButton, Star } from './parts';

/** One opponent: what it says, what its games have shown, and where to go from here. */
export function OpponentPage({ standing, next }: { standing: Standing; next?: Standing }): ReactNode {
  const say = useSay();
  const { id, latest, stars } = standing;
  const title = levelName(say, id, 'heading');
  const line = !latest ? 'greeting' : latest.status === 'won' ? 'beaten' : 'boast';
  const onward = next && next.id !== id ? next : undefined;
  const isAsking = gameToGuessIn(standing) !== undefined;
  return (
    <Page title={title}>
      <div className={cards.narrow}>
        <div className={styles.portrait}>
          <Emblem id={id} />
          <div>
            <h1>{title}</h1>
            <p>{say(`campaign.${id}.${line}`)}</p>
          </div>
        </div>
        {latest ? <HabitCard standing={standing} /> : <p>{describeRules(say, id)}</p>}
        <RefusalAlert />
        <div className={styles.onward}>
          {onward && (
            <ButtonLink variant={isAsking ? 'outlined' : 'primary'} href={hrefOf(paths.campaign(onward.id))}>
              {say('campaign.next', { name: say(`level.${onward.id}`) })}
            </ButtonLink>
          )}
          <PlayButton standing={standing} primary={!onward && !isAsking} />
        </div>
        <ul aria-label={say('campaign.starsFor')} className={styles.goals}>
          {STARS.map((star) => (
            <li key={star}>
              <span role="img" aria-label={say(stars[star] ? 'campaign.earned' : 'campaign.notEarned')}>
                <Star earned={stars[star]} />
              </span>{' '}
              {say(`campaign.star.${star}`)}
            </li>
          ))}
        </ul>
        {latest && <p className={cards.note}>{describeRules(say, id)}</p>}
        <ButtonLink variant="quiet" href={hrefOf(paths.campaign())}>
          {say('campaign.all')}
        </ButtonLink>
      </div>
    </Page>
  );
}
