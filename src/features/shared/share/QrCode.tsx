import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useSay } from '@/components/Words';
import styles from './QrCode.module.less';

/** Dark on light in either theme, with the margin that the standard asks for, since not every camera reads less. */
export function QrCode({ text }: { text: string }): ReactNode {
  const say = useSay();
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say('lobby.qrCode')}>
      <path d={path} />
    </svg>
  );
}
