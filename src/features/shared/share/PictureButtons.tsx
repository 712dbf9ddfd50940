import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'react-redux';
import { Alert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import type { PictureRequest, Pictures } from '@/features/shared/picture/makePicture';
import { download } from '@/services/files';
import type { RootState } from '@/store/types';
import { SendButton } from './LinkField';

interface Props {
  pictures: Pictures;
  /** What the pictures show. */
  note?: string;
}

/** Saves the finished game as a picture, and then offers it to the share sheet, which needs a press of its own. */
export function PictureButtons({ pictures, note }: Props): ReactNode {
  const say = useSay();
  const store = useStore<RootState>();
  const [outcome, setOutcome] = useState<File | 'failed' | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const work = useRef<AbortController>(null);
  useEffect(() => () => work.current?.abort(), []);

  async function save(format: PictureRequest['format']): Promise<void> {
    const { signal } = (work.current = new AbortController());
    setOutcome(null);
    setProgress(0);
    try {
      const { makePicture } = await import(
        /* webpackChunkName: "pictures" */ '@/features/shared/picture/makePicture'
      );
      const file = await makePicture(say, pictures, { format, store, signal, onProgress: setProgress });
      if (!signal.aborted) download(file.name, file, file.type);
      setOutcome(file);
    } catch {
      setOutcome('failed');
    }
    setProgress(null);
  }

  const busy = progress !== null;
  const saver = (format: PictureRequest['format'], label: string): ReactNode => (
    <Button aria-disabled={busy} onClick={({ detail }) => busy || detail > 1 || save(format)}>
      {label}
    </Button>
  );
  const saved = outcome !== 'failed' && outcome;
  return (
    <div className={cards.stack}>
      <ButtonRow>
        {saver('png', say('picture.saveImage'))}
        {saver('gif', say('picture.saveGif'))}
        {saved && <SendButton label={say('picture.send')} data={{ files: [saved] }} />}
        {busy && <progress aria-label={say('picture.progress')} value={progress} />}
      </ButtonRow>
      <p className={cards.note} aria-live="polite">
        {saved
          ? say('picture.saved', { file: saved.name, size: Math.ceil(saved.size / 1000) })
          : busy
            ? say('picture.drawing')
            : (note ?? say('picture.about'))}
      </p>
      {outcome === 'failed' && <Alert>{say('picture.failed')}</Alert>}
    </div>
  );
}
