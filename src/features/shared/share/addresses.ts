import { makeLink } from '../../../formats/link/link';
import { newSoloRecord } from '../../../formats/record/record';
import type { Challenge, GameRecord } from '../../../formats/record/types';
import { ok, type Result } from '../../../lib/result';
import type { Layout, Rules } from '../../../rules/battleship/types';

/** From wherever this page is served, so that it works on any static host. */
export const addressOf = (route: string): string => `${location.origin}${location.pathname}#/${route}`;

const addressFor = (route: string, code: Result<string>): Result<string> =>
  code.ok ? ok(addressOf(`${route}/${code.value}`)) : code;

export const replayAddress = (record: GameRecord, step: number | null): Result<string> =>
  addressFor('replay', makeLink(record, step));

export const fleetAddress = (rules: Rules, layout: Layout, challenge: Challenge): Result<string> =>
  addressFor('fleet', makeLink(newSoloRecord(rules, layout, { challenge })));
