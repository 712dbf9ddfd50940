import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { bringIntoView } from '@/components/input/focus';
import { useSay } from '@/components/Words';
import { HeaderTools } from '@/features/shared/page/Page';
import { selectGameId, selectWhatIf } from '@/store/game/selectors';
import { whatIfReset } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import styles from './InspectorFrame.module.less';

function NotFetched(): ReactNode {
  const say = useSay();
  return (
    <div id="inspector" ref={bringIntoView}>
      <Alert>{say('page.partNotFetched')}</Alert>
    </div>
  );
}

// Without a connection, the game beside it must go on.
const Inspector = lazy(() =>
  import(/* webpackChunkName: "inspector" */ './Inspector').then(
    ({ Inspector }) => ({ default: Inspector }),
    () => ({ default: NotFetched }),
  ),
);

/** Gives a game's screens the Inspector button, and loads the inspector when it is first pressed. */
export function InspectorFrame({ children }: { children: ReactNode }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const id = useAppSelector(selectGameId);
  const hasWhatIf = useAppSelector(selectWhatIf) !== null;
  const [asked, setAsked] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  // The inspector is what marks a what-if, so the one never shows without the other.
  const open = asked || hasWhatIf;

  function close(): void {
    if (hasWhatIf) dispatch(whatIfReset());
    setAsked(false);
    opener.current?.focus();
  }

  const button = (
    <Button
      ref={opener}
      variant="quiet"
      className={styles.button}
      title={say('inspector.title')}
      aria-label={say('inspector.title')}
      aria-controls="inspector"
      aria-expanded={open}
      onClick={open ? close : () => setAsked(true)}
    >
      <Icon name="code" />
      <span>{say('inspector.title')}</span>
    </Button>
  );
  return (
    <>
      <HeaderTools value={button}>{children}</HeaderTools>
      <Suspense>{open && <Inspector key={id} onClose={close} />}</Suspense>
    </>
  );
}
