import { useMemo, type ReactNode } from 'react';
import { parseLink } from '../../../formats/link/link';
import type { BattleshipRecord } from '../../../formats/record/types';
import { fail, ok, type Result } from '../../../lib/result';
import { ProblemPage } from '../../shared/page/ProblemPage';
import { AttemptRoute } from './AttemptRoute';

function parseFleetLink(code: string): Result<BattleshipRecord> {
  const link = parseLink(code);
  if (!link.ok) return link;
  const { record } = link.value.checked;
  const isFleet = record.kind === 'battleship' && record.challenge && record.seats[1].layout && !record.daily;
  return isFleet && record.moves.length === 0
    ? ok(record)
    : fail('not-a-fleet', 'This link does not hold a fleet to play.');
}

export default function FleetRoute({ code }: { code: string }): ReactNode {
  const record = useMemo(() => parseFleetLink(code), [code]);
  if (record.ok) return <AttemptRoute record={record.value} />;
  return <ProblemPage title="This link cannot be opened" message={record.error.message} />;
}
