import { createSelector } from '@reduxjs/toolkit';
import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { useKeys } from '@/components/input/keys';
import { classNames } from '@/components/styling';
import { useElementSize, useRoomForDrawer } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { useAddress } from '@/features/shared/routing/routing';
import { shotsBy } from '@/rules/battleship/standing';
import { download, jsonFile } from '@/services/files';
import { navigate } from '@/services/navigate';
import { selectReviewedSide } from '@/store/battleship/review';
import { selectView } from '@/store/battleship/viewer';
import { scrubTo } from '@/store/game/replay';
import { selectGameId, selectIsFinished, selectStep, selectWhatIf } from '@/store/game/selectors';
import { whatIfReset } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { ActionList } from './ActionList';
import { Details } from './Details';
import { logFileText, selectGameLog } from './gameLog';
import styles from './Inspector.module.less';
import { playWithout, selectIsAllKnown, selectRun } from './runLog';

/** The scrubber's value after each action. In a review of Battleship it counts one side's shots. */
const selectScrubberSteps = createSelector(
  [selectRun, selectView, (state: RootState) => selectReviewedSide(state)?.seat],
  ({ steps }, view, seat) => (seat === undefined ? steps : steps.map((step) => shotsBy(view, seat, step))),
  LATEST_ONLY,
);

/** Actions that made no move share a step, and among those the one that was picked stays selected. */
function actionAtStep(steps: readonly number[], step: number, picked: number): number {
  if (steps[picked] === step) return picked;
  return step === steps.at(-1) ? steps.length - 1 : steps.findIndex((after) => after >= step);
}

interface WhatIfControls {
  /** What is ticked, which the board catches up with once `working` is false. */
  skipped: readonly number[];
  working: boolean;
  toggle(number: number): void;
  reset(): void;
}

function useWhatIf(): WhatIfControls {
  const dispatch = useAppDispatch();
  const shown = useAppSelector(selectWhatIf);
  const { path, route } = useAddress();
  const [work, setWork] = useState<{ skipped: number[]; controller: AbortController } | null>(null);
  const skipped = (work ?? shown)?.skipped ?? [];

  // Other work, a reset and closing the inspector each end the work under way.
  useEffect(() => () => work?.controller.abort(), [work]);

  function reset(): void {
    setWork(null);
    if (shown) dispatch(whatIfReset());
  }

  function toggle(number: number): void {
    const next = skipped.includes(number)
      ? skipped.filter((other) => other !== number)
      : [...skipped, number];
    if (next.length === 0) return reset();
    // A review judges the game as it was played.
    if (route.query.review !== undefined) navigate(path);
    const controller = new AbortController();
    setWork({ skipped: next, controller });
    void dispatch(playWithout(next, controller.signal)).then(
      () => controller.signal.aborted || setWork(null),
    );
  }

  return { skipped, working: work !== null, toggle, reset };
}

function Footer(): ReactNode {
  const say = useSay();
  const log = useAppSelector(selectGameLog);
  const id = useAppSelector(selectGameId) ?? '';
  const allKnown = useAppSelector(selectIsAllKnown);
  return (
    <div className={styles.footer}>
      <a href="redux-tour.html" target="_blank" rel="noreferrer">
        {say('inspector.tour')}
      </a>
      <Button
        disabled={!allKnown}
        onClick={() => download(...jsonFile(`actions-${id.slice(0, 8)}`, logFileText(log)))}
      >
        {say('inspector.file')}
      </Button>
    </div>
  );
}

interface Props {
  opener: () => Element | null;
  onClose: () => void;
}

/** The game on screen as Redux actions: a drawer beside it, or a sheet below it. */
export function Inspector({ opener, onClose }: Props): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const steps = useAppSelector(selectScrubberSteps);
  const step = useAppSelector(selectStep);
  const allKnown = useAppSelector(selectIsAllKnown);
  const finished = useAppSelector(selectIsFinished);
  const { skipped, working, toggle, reset } = useWhatIf();
  const [picked, setPicked] = useState(-1);
  const [tall, setTall] = useState(false);
  const frame = useRef<HTMLElement>(null);
  useRoomForDrawer(useElementSize(frame).width);
  const selected = actionAtStep(steps, step, picked);
  // The tabs may follow a frame behind, so that the board is painted first.
  const detailed = useDeferredValue(selected);

  useEffect(() => {
    if (document.activeElement === opener()) frame.current?.focus();
  }, [opener]);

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
        <h2 id="inspector-title">{say('inspector.title')}</h2>
        <small>{say('inspector.count', { count: steps.length })}</small>
        <IconButton
          icon={tall ? 'minus' : 'plus'}
          label={say(tall ? 'inspector.shorter' : 'inspector.taller')}
          variant="quiet"
          className={styles.resize}
          onClick={() => setTall(!tall)}
        />
        <IconButton icon="close" label={say('inspector.close')} variant="quiet" onClick={onClose} />
      </div>
      <div className={classNames(styles.note, skipped.length > 0 && styles.whatIf)}>
        <p aria-live="polite">
          {skipped.length === 0 ? (
            say(`inspector.advice.${allKnown ? 'allKnown' : finished ? 'notTold' : 'playing'}`)
          ) : (
            <>
              <b>{say('inspector.whatIf', { count: skipped.length })}</b>{' '}
              {say(working ? 'inspector.working' : 'inspector.unchanged')}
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
            {say('inspector.reset')}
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
