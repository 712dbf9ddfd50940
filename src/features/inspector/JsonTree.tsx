import { useState, type ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { range } from '@/lib/lists';
import styles from './Details.module.less';
import { isBranch } from './runLog';
import { HIDDEN } from './secrets';

/** A longer list is cut into runs of this many, each of which opens by itself. */
const RUN_LENGTH = 100;

interface Props {
  value: unknown;
  /** How many levels start open. */
  depth: number;
}

interface BranchProps {
  name: string;
  summary: string;
  startsOpen: boolean;
  /** A function, so that nothing is made for a branch that is closed. */
  children: () => ReactNode;
}

function Branch({ name, summary, startsOpen, children }: BranchProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <>
      <button type="button" className={styles.branch} aria-expanded={open} onClick={() => setOpen(!open)}>
        {name} <span>{summary}</span>
      </button>
      {open && <div className={styles.nested}>{children()}</div>}
    </>
  );
}

export function JsonValue({ name, value, depth }: Props & { name: string }): ReactNode {
  const say = useSay();
  if (isBranch(value) && (Array.isArray(value) ? value : Object.keys(value)).length > 0) {
    const summary = Array.isArray(value) ? say('inspector.items', { count: value.length }) : '{…}';
    return (
      <Branch name={name} summary={summary} startsOpen={depth > 0}>
        {() => <JsonTree value={value} depth={depth - 1} />}
      </Branch>
    );
  }
  return (
    <div className={styles.leaf}>
      {name}:{' '}
      {value === HIDDEN ? (
        <em>{say('inspector.hidden')}</em>
      ) : (
        <bdi data-type={typeof value}>{JSON.stringify(value)}</bdi>
      )}
    </div>
  );
}

/** The entries of an object or a list, each of which opens. */
export function JsonTree({ value, depth }: Props): ReactNode {
  const say = useSay();
  if (!isBranch(value)) return null;
  const entriesAt = (keys: (string | number)[]): ReactNode =>
    keys.map((key) => <JsonValue key={key} name={String(key)} value={value[key]} depth={depth} />);
  if (!Array.isArray(value) || value.length <= RUN_LENGTH) return entriesAt(Object.keys(value));

  return range(Math.ceil(value.length / RUN_LENGTH)).map((run) => {
    const first = run * RUN_LENGTH;
    const length = Math.min(RUN_LENGTH, value.length - first);
    return (
      <Branch
        key={run}
        name={say('inspector.range', { first, last: first + length - 1 })}
        summary=""
        startsOpen={false}
      >
        {() => entriesAt(range(length).map((offset) => first + offset))}
      </Branch>
    );
  });
}
