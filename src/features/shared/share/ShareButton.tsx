import { useMemo, useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Field } from '@/components/Field';
import { Icon } from '@/components/Icon';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { selectRecord } from '@/store/game/record';
import { selectIsFinished, selectIsRacing, selectStep, selectStepCount } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { ExportButton } from './ExportButton';
import { LinkField, linkTo } from './LinkField';

interface Props {
  /** Whether it shows its name on a phone too, as in a result card. */
  labelled?: boolean;
  /** The game's own ways to share. */
  children: ReactNode;
}

/** Appears when the game in the store ends, or in a room when its round does. */
export function ShareButton({ labelled, children }: Props): ReactNode {
  const say = useSay();
  const finished = useAppSelector((state) => selectIsFinished(state) && !selectIsRacing(state));
  const [open, setOpen] = useState(false);
  const wide = useViewport('wide');
  if (!finished) return null;

  const opener = { 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {wide || labelled ? (
        <Button {...opener}>
          <Icon name="share" />
          {say('share.title')}
        </Button>
      ) : (
        <IconButton icon="share" label={say('share.title')} variant="quiet" {...opener} />
      )}
      {open && (
        <Dialog title={say('share.title')} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

export function ReplayLink({ warns }: { warns?: boolean }): ReactNode {
  const say = useSay();
  const record = useAppSelector(selectRecord)!.record;
  const stepCount = useAppSelector(selectStepCount);
  const [typed, setTyped] = useState(String(useAppSelector(selectStep)));
  const valid = /^\d*$/.test(typed) && Number(typed) <= stepCount;
  const step = valid && typed !== '' && Number(typed) < stepCount ? Number(typed) : null;
  const address = useMemo(() => linkTo(paths.replay, record, step), [record, step]);
  const spoilsDaily = record.kind === 'battleship' && record.daily;
  return (
    <>
      {address.ok && (
        <>
          <p>{say(spoilsDaily ? 'share.dailyInLink' : 'share.gameInLink')}</p>
          <Field
            label={record.kind === 'battleship' ? say('share.openAtShot') : say('share.openAtMove')}
            type="number"
            min={0}
            max={stepCount}
            value={typed}
            problem={valid ? null : say('share.badStep', { last: stepCount })}
            onChange={(event) => setTyped(event.target.value)}
          />
        </>
      )}
      <LinkField address={address} warns={warns}>
        {!address.ok && <ExportButton label={say('share.saveFile')} toShare />}
        <ExportButton />
      </LinkField>
    </>
  );
}
