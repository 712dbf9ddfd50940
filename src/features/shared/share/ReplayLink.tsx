import { useMemo, useState, type ReactNode } from 'react';
import { Field } from '@/components/Field';
import { selectRecord } from '@/store/game/record';
import { selectStep, selectStepCount } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { ExportButton } from './ExportButton';
import { LinkField, linkTo } from './LinkField';

export function ReplayLink({ warns }: { warns?: boolean }): ReactNode {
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
          <p>
            The whole game is in the link
            {spoilsDaily ? ", so it gives away that day's fleet" : ', and nothing is uploaded'}.
          </p>
          <Field
            label={record.kind === 'battleship' ? 'Open at shot' : 'Open at move'}
            type="number"
            min={0}
            max={stepCount}
            value={typed}
            problem={
              valid
                ? null
                : `Choose a whole number from 0 to ${stepCount}. Until then, the link opens at the end.`
            }
            onChange={(event) => setTyped(event.target.value)}
          />
        </>
      )}
      <LinkField address={address} warns={warns}>
        {!address.ok && <ExportButton label="Save a file to send" toShare />}
        <ExportButton />
      </LinkField>
    </>
  );
}
