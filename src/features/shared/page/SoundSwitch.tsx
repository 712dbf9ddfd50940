import { useEffect, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { Button, IconButton } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { useSay } from '@/components/Words';
import { localValue, localValues } from '@/services/localValues';
import { selectIsGameOpen } from '@/store/game/screen';
import { selectGameId, selectIsFinished } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectIsSoundOn, settingsChanged } from '@/store/settings';
import type { RootState } from '@/store/types';
import styles from './Page.module.less';

/** The id of the one game in which sound is offered, or '' once the player has had sound on. */
const SOUND_OFFER = localValue('soundOffer', z.string());

const selectGameInPlay = (state: RootState): string | null =>
  selectIsGameOpen(state) && !selectIsFinished(state) ? selectGameId(state) : null;

/** Whether this is the first game played here. The offer lasts through a reload, and never comes back after it. */
function useSoundOffer(sound: boolean): boolean {
  const game = useAppSelector(selectGameInPlay);
  useEffect(() => {
    const offeredIn = SOUND_OFFER.read(localValues);
    const next = sound ? '' : (offeredIn ?? game);
    if (next !== offeredIn) SOUND_OFFER.write(localValues, next);
  }, [sound, game]);
  return !sound && game !== null && (SOUND_OFFER.read(localValues) ?? game) === game;
}

/** The speaker in a game's header. In the first game it asks in words, which stops nobody who wants silence. */
export function SoundSwitch(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const sound = useAppSelector(selectIsSoundOn);
  const toggle = (): void => void dispatch(settingsChanged({ sound: !sound }));
  return useSoundOffer(sound) ? (
    <Button variant="soft" className={styles.soundOffer} onClick={toggle}>
      <Icon name="sound" /> {say('page.soundOffer')}
    </Button>
  ) : (
    <IconButton
      icon={sound ? 'sound' : 'muted'}
      label={say('page.sound')}
      variant="quiet"
      role="switch"
      aria-checked={sound}
      className={styles.sound}
      onClick={toggle}
    />
  );
}
