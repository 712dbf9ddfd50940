import { memo, useId, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { clamp, range } from '@/lib/lists';
import styles from './LineGraph.module.less';
import { useSay } from './Words';

interface Tick {
  at: number;
  label: string;
}

interface Pin {
  index: number;
  text: string;
  label: string;
}

interface Props {
  label: string;
  values: readonly number[];
  /** The values at the foot and the top. It may run downwards, so that better is always higher. */
  scale: [foot: number, top: number];
  valueTicks: readonly Tick[];
  indexTicks: readonly Tick[];
  /** The area between this value and the line is shaded, in one colour above it and another below. */
  baseline?: number;
  /** Dashed lines, named at the right. */
  levels?: readonly Tick[];
  /** What it means to be at the top, and at the foot. */
  ends?: [top: string, foot: string];
  dotted?: boolean;
  pins?: readonly Pin[];
  current?: number;
  onPick?: (index: number) => void;
}

/** Round numbers that span the range in about this many steps, none finer than 1. */
export function roundTicks(least: number, most: number, steps: number): number[] {
  const rough = Math.max(1, (most - least) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(least / step);
  return range(Math.max(1, Math.ceil(most / step) - first) + 1).map((place) => (first + place) * step);
}

/** Of a narrow plot, in per cent. */
const PIN_WIDTH = 12;

// Places in the plot are in per cent, from its top left.
const across = (index: number, count: number): number => (count > 1 ? (100 * index) / (count - 1) : 50);
const down = (value: number, foot: number, top: number): number =>
  clamp((100 * (top - value)) / (top - foot), 0, 100);

type LineProps = Pick<Props, 'values' | 'baseline'> & { foot: number; top: number };

/** It stays as it is while the scrubber moves, however long the game. */
const Line = memo(function Line({ values, baseline, foot, top }: LineProps): ReactNode {
  const id = useId();
  const points = values.map(
    (value, index) => `${across(index, values.length).toFixed(2)} ${down(value, foot, top).toFixed(2)}`,
  );
  const line = `M${points.join('L')}`;
  const base = baseline === undefined ? null : down(baseline, foot, top);
  return (
    <>
      {base !== null && (
        <>
          <linearGradient id={id} gradientUnits="userSpaceOnUse" x1={0} y1={0} x2={0} y2={100}>
            <stop offset={base / 100} className={styles.above} />
            <stop offset={base / 100} className={styles.below} />
          </linearGradient>
          <path d={`${line}V${base}H0z`} fill={`url(#${id})`} />
          <path d={`M0 ${base}H100`} className={styles.level} />
        </>
      )}
      <path d={line} className={styles.line} />
    </>
  );
});

/** A line on labelled axes. Clicking it is a shortcut: the scrubber and the pins do the same by keyboard. */
export function LineGraph(props: Props): ReactNode {
  const say = useSay();
  const {
    label,
    values,
    scale,
    valueTicks,
    indexTicks,
    levels = [],
    ends,
    pins = [],
    current,
    onPick,
  } = props;
  const [foot, top] = scale;
  const left = (index: number): CSSProperties => ({ left: `${across(index, values.length)}%` });
  const level = (value: number): CSSProperties => ({ top: `${down(value, foot, top)}%` });

  /** A pin stands lower than each earlier one that it would cover. */
  const dropOf = (pin: Pin): number =>
    Math.max(
      0,
      ...pins
        .slice(0, pins.indexOf(pin))
        .filter((other) => across(Math.abs(other.index - pin.index), values.length) < PIN_WIDTH)
        .map((other) => dropOf(other) + 1),
    );

  function pick({ clientX, currentTarget }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    onPick?.(
      clamp(Math.round(((clientX - box.left) / box.width) * (values.length - 1)), 0, values.length - 1),
    );
  }

  const named = (className: string, ticks: readonly Tick[], place: typeof left): ReactNode =>
    ticks.map((tick) => (
      <span key={tick.at} className={className} style={place(tick.at)} aria-hidden>
        <bdi>{tick.label}</bdi>
      </span>
    ));

  return (
    <div dir="ltr" className={styles.graph} data-levels={levels.length > 0 ? '' : undefined}>
      <div className={styles.plot}>
        <svg
          role="img"
          aria-label={label}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          data-clickable={onPick && ''}
          onClick={pick}
        >
          <path
            d={valueTicks.map(({ at }) => `M0 ${down(at, foot, top)}H100`).join('')}
            className={styles.rule}
          />
          <path
            d={levels.map(({ at }) => `M0 ${down(at, foot, top)}H100`).join('')}
            className={styles.level}
          />
          <Line values={values} baseline={props.baseline} foot={foot} top={top} />
        </svg>
        {named(styles.valueTick, valueTicks, level)}
        {named(styles.levelName, levels, level)}
        {named(styles.indexTick, indexTicks, left)}
        {ends?.map((words) => (
          <span key={words} className={words === ends[0] ? styles.topEnd : styles.footEnd}>
            {words}
          </span>
        ))}
        {props.dotted &&
          values.map((value, index) => (
            <i key={index} className={styles.dot} style={{ ...left(index), ...level(value) }} />
          ))}
        {current !== undefined && <i className={styles.pointer} style={left(current)} />}
        {pins.map((pin) => (
          <span
            key={pin.index}
            className={styles.pin}
            style={{ ...left(pin.index), height: level(values[pin.index]).top }}
          >
            <button
              type="button"
              aria-label={say('graph.pin', { mark: pin.text, meaning: pin.label })}
              aria-current={pin.index === current}
              style={{ '--drop': dropOf(pin) } as CSSProperties}
              onClick={() => onPick?.(pin.index)}
            >
              {pin.text}
            </button>
          </span>
        ))}
      </div>
    </div>
  );
}
