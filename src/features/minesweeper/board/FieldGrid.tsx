import type { ReactNode } from 'react';
import { ALWAYS_WHOLE } from '@/components/Grid/geometry';
import { Grid, turnBoard, type TurnableProps } from '@/components/Grid/Grid';
import { classNames } from '@/components/styling';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import type { Size } from '@/lib/coordinates';
import styles from './cells.module.less';
import { useFieldSettings } from './useFieldSettings';

export const isTurned = ({ width, height }: Size, upright: boolean): boolean =>
  upright && width > Math.max(height, ALWAYS_WHOLE);

/** Any minefield's grid: in the player's look and cell size, and turned if it is too wide for an upright phone. */
export function FieldGrid({
  className,
  ...props
}: Omit<TurnableProps, 'label' | 'cellSize' | 'snug'>): ReactNode {
  const say = useSay();
  const [{ classicLook, cellSize }] = useFieldSettings();
  const [upright, sideways] = [useViewport('upright'), useViewport('sideways')];
  const turned = isTurned(props.size, upright);
  const board = {
    ...props,
    label: say('minefield.name'),
    className: classNames(styles.field, classicLook && styles.classic, className),
    cellSize: typeof cellSize === 'number' ? cellSize : undefined,
    snug: upright || sideways,
  };
  // The cursor, the pan and the zoom mean nothing once either of these changes.
  return <Grid key={`${turned} ${cellSize}`} {...(turned ? turnBoard(board) : board)} />;
}
