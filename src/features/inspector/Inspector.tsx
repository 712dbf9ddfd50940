import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { useKeys } from '@/components/input/keys';
import { classNames } from '@/components/styling';
import { useElementSize, useRoomForDrawer } from '@/components/useViewport';
import { counted } from '@/lib/words';
import { download, jsonFile } from '@/services/files';
import { scrubTo } from '@/store/game/replay';
import { selectGameId, selectIsFinished, selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { RootState } from '@/store/types';
import { ActionList } from './ActionList';
import { Details } from './Details';
import { logFileText, selectGameLog } from './gameLog';
import styles from './Inspector.module.less';
import { actionAtStep, selectScrubberSteps } from './rows';
import { selectIsAllKnown } from './runLog';
import { useWhatIf } from './useWhatIf';

function Footer(): ReactNode {
  const log = useAppSelector(selectGameLog);
  const id = useAppSelector(selectGameId) ?? '';
  const allKnown = useAppSelector(selectIsAllKnown);
  return (
    <div className={styles.footer}>
      <a href="redux-tour.html" target="_blank" rel="noreferrer">
        How it works
      </a>
      <Button
        disabled={!allKnown}
        onClick={() => download(...jsonFile(`actions-${id.slice(0, 8)}`, logFileText(log)))}
      >
        File for DevTools
      </Button>
    </div>
  );
}

const selectAdvice = (state: RootState): string => {
  if (selectIsAllKnown(state)) return 'Tick Skip to play the game again without an action.';
  return selectIsFinished(state)
    ? 'This device was not told all that was hidden, so Skip and the file are off.'
    : 'Until the game ends, its secrets are hidden, and Skip and the file are off.';
};

/** The game on screen as Redux actions: a drawer beside it, or a sheet below it. */
export default function Inspector({ onClose }: { onClose: () => void }): ReactNode {
  const dispatch = useAppDispatch();
  const steps = useAppSelector(selectScrubberSteps);
  const step = useAppSelector(selectStep);
  const allKnown = useAppSelector(selectIsAllKnown);
  const advice = useAppSelector(selectAdvice);
  const { skipped, working, toggle, reset } = useWhatIf();
  const [picked, setPicked] = useState(-1);
  const [tall, setTall] = useState(false);
  const frame = useRef<HTMLElement>(null);
  useRoomForDrawer(useElementSize(frame).width);
  const selected = actionAtStep(steps, step, picked);
  // The tabs may follow a frame behind, so that the board is painted first.
  const detailed = useDeferredValue(selected);

  useEffect(() => {
    if (document.activeElement?.matches('[aria-controls="inspector"]')) frame.current?.focus();
  }, []);

  useKeys({ closeInspector: onClose }, (target) => frame.current!.contains(target));

  function select(number: number): void {
    setPicked(number);
    dispatch(scrubTo(steps[number]));
  }

  return (
    <aside
      ref={frame}
      id="inspector"
      aria-labelledby="inspector-title"
      tabIndex={-1}
      className={classNames(styles.inspector, tall && styles.tall)}
    >
      <div className={styles.heading}>
        <h2 id="inspector-title">Inspector</h2>
        <small>{counted(steps.length, 'Redux action')}</small>
        <IconButton
          icon={tall ? 'minus' : 'plus'}
          label={tall ? 'Make it shorter' : 'Make it taller'}
          variant="quiet"
          className={styles.resize}
          onClick={() => setTall(!tall)}
        />
        <IconButton icon="close" label="Close the inspector" variant="quiet" onClick={onClose} />
      </div>
      <div className={classNames(styles.note, skipped.length > 0 && styles.whatIf)}>
        <p aria-live="polite">
          {skipped.length === 0 ? (
            advice
          ) : (
            <>
              <b>What if: {counted(skipped.length, 'action')} skipped.</b>{' '}
              {working ? 'Playing it again…' : 'Your saved game is unchanged.'}
            </>
          )}
        </p>
        {skipped.length > 0 && (
          <Button
            onClick={() => {
              reset();
              frame.current?.focus();
            }}
          >
            Reset
          </Button>
        )}
      </div>
      <div className={styles.body}>
        <ActionList {...{ selected, skipped }} canSkip={allKnown} onSelect={select} onSkip={toggle} />
        <Details selected={detailed} />
        <Footer />
      </div>
    </aside>
  );
}
