import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import { CAMPAIGN, type StageId } from '@/rules/battleship/campaign';
import { starCountOf, STARS, type Standing } from '@/store/battleship/campaign';
import { gameChosen } from '@/store/battleship/start';
import { useAppDispatch } from '@/store/hooks';
import { paths } from '@/store/routes';
import { sentences, type Say } from '@/words/words';
import styles from './Campaign.module.less';

// What the list of opponents and an opponent's own page both show.

export const Star = ({ earned }: { earned: boolean }): ReactNode => (
  <span className={classNames(styles.star, earned && styles.earned)}>
    <Icon name="star" />
  </span>
);

export function Stars({ standing }: { standing: Standing }): ReactNode {
  const say = useSay();
  const label = say('campaign.stars', { earned: starCountOf([standing]), all: STARS.length });
  return (
    <span role="img" aria-label={label} className={styles.stars}>
      {STARS.map((star) => (
        <Star key={star} earned={standing.stars[star]} />
      ))}
    </span>
  );
}

/** The board, and each rule that is not the usual one. */
export function describeRules(say: Say, id: StageId): string {
  const { width, height, ships, salvo, shootAgain, touching, announce } = CAMPAIGN[id].rules;
  return sentences(
    say('campaign.board', { width, height, ships: ships.length }),
    salvo && say('campaign.salvo'),
    shootAgain && say('matchRules.firing.shootAgain'),
    !touching && say('campaign.noTouching'),
    announce !== 'outline' && say(`matchRules.announce.${announce}`),
  );
}

/** It goes back to an unfinished game, if there is one. */
export function PlayButton({ standing, primary }: { standing: Standing; primary: boolean }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { id, unfinished, latest } = standing;
  const variant = primary ? 'primary' : 'outlined';
  return unfinished ? (
    <ButtonLink variant={variant} href={hrefOf(paths.game(unfinished.id))}>
      {say('home.continue')}
    </ButtonLink>
  ) : (
    <Button
      variant={variant}
      onClick={() => dispatch(gameChosen({ mode: 'versus', level: id, rules: CAMPAIGN[id].rules }))}
    >
      {latest ? say('battleResult.playAgain') : say('campaign.play')}
    </Button>
  );
}
