import { memo, useId, useMemo, useState, type ReactNode } from 'react';
import { useKeys } from '@/components/input/keys';
import { useSay } from '@/components/Words';
import { useAppSelector } from '@/store/hooks';
import styles from './Details.module.less';
import { selectGameLog } from './gameLog';
import { JsonTree, JsonValue } from './JsonTree';
import { changeAt, differences, selectRun } from './runLog';
import { selectMask } from './secrets';

const TABS = ['diff', 'state', 'action'] as const;

function Diff({ before, after, skipped }: { before: unknown; after: unknown; skipped: boolean }): ReactNode {
  const say = useSay();
  const found = differences(before, after);
  if (found.length === 0) return <p>{say(skipped ? 'inspector.neverSeen' : 'inspector.noChange')}</p>;
  return found.map(({ path, before, after }) => (
    <div key={path} translate="no">
      {before !== undefined && (
        <del>
          <JsonValue name={path} value={before} depth={0} />
        </del>
      )}
      {after !== undefined && (
        <ins>
          <JsonValue name={path} value={after} depth={1} />
        </ins>
      )}
    </div>
  ));
}

/** One action, the state that it led to, and the difference that it made. */
export const Details = memo(function Details({ selected }: { selected: number }): ReactNode {
  const say = useSay();
  const log = useAppSelector(selectGameLog);
  const run = useAppSelector(selectRun);
  const mask = useAppSelector(selectMask);
  const [tab, setTab] = useState<(typeof TABS)[number]>('diff');
  const id = useId();
  // The selection may be a frame behind a log that DevTools has shortened.
  const number = Math.min(selected, log.length - 1);
  const { before, after } = useMemo(() => changeAt(log, run, number), [log, run, number]);

  function switchTab(key: string): void {
    const goesBack = key === (document.dir === 'rtl' ? 'ArrowRight' : 'ArrowLeft');
    const next = TABS.at((TABS.indexOf(tab) + (goesBack ? -1 : 1)) % TABS.length)!;
    setTab(next);
    document.getElementById(id + next)?.focus();
  }
  useKeys({ switchTab }, (target) => target.id === id + tab);

  return (
    <div className={styles.details}>
      <div className={styles.bar}>
        <div role="tablist" aria-label={say('inspector.tabs')}>
          {TABS.map((name) => (
            <button
              key={name}
              id={id + name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              aria-controls={id}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => setTab(name)}
            >
              {say(`inspector.tab.${name}`)}
            </button>
          ))}
        </div>
        <small>{say('inspector.selected', { number })}</small>
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + tab} tabIndex={0} dir="ltr" className={styles.panel}>
        {tab === 'diff' && (
          <Diff
            before={mask.state(before)}
            after={mask.state(after)}
            skipped={run.skipped.includes(number)}
          />
        )}
        <div translate="no">
          {tab === 'state' && <JsonTree value={mask.state(after)} depth={0} />}
          {tab === 'action' && <JsonTree value={mask.action(log[number].action)} depth={2} />}
        </div>
      </div>
    </div>
  );
});
