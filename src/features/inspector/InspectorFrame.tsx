import { lazy, Suspense, use, useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { bringIntoView } from '@/components/input/focus';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { CloseMenu, GameTools, OPTIONS_ID } from '@/features/shared/page/Page';
import { useAddress } from '@/features/shared/routing/routing';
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

const BUTTON_ID = 'inspector-button';

/** The button that the inspector takes the focus from, and gives it back to. */
const opener = (): HTMLElement | null =>
  document.getElementById(BUTTON_ID) ?? document.getElementById(OPTIONS_ID);

interface ButtonProps {
  open: boolean;
  onClick: () => void;
}

function InspectorButton({ open, onClick }: ButtonProps): ReactNode {
  const say = useSay();
  const closeMenu = use(CloseMenu);
  const inMenu = useViewport('phone');
  return (
    <Button
      id={BUTTON_ID}
      variant={inMenu ? 'outlined' : 'quiet'}
      className={inMenu ? undefined : styles.button}
      title={say('inspector.title')}
      aria-label={say('inspector.title')}
      aria-controls="inspector"
      aria-expanded={open}
      onClick={() => {
        closeMenu();
        onClick();
      }}
    >
      <Icon name="code" />
      <span>{say('inspector.title')}</span>
    </Button>
  );
}

/** Gives a game's screens the Inspector button, and loads the inspector when that or the address asks for it. */
export function InspectorFrame({ children }: { children: ReactNode }): ReactNode {
  const dispatch = useAppDispatch();
  const id = useAppSelector(selectGameId);
  const hasWhatIf = useAppSelector(selectWhatIf) !== null;
  const isInAddress = useAddress().route.query.inspector !== undefined;
  const [asked, setAsked] = useState<boolean | null>(null);
  // The inspector is what marks a what-if, so the one never shows without the other.
  const open = (asked ?? isInAddress) || hasWhatIf;

  function close(): void {
    if (hasWhatIf) dispatch(whatIfReset());
    setAsked(false);
    opener()?.focus();
  }

  return (
    <>
      <GameTools value={<InspectorButton open={open} onClick={open ? close : () => setAsked(true)} />}>
        {children}
      </GameTools>
      <Suspense>{open && <Inspector key={id} opener={opener} onClose={close} />}</Suspense>
    </>
  );
}
