import { CLASSIC } from '../../rules/battleship/presets';
import { Refusal } from '../refusal';

/** Call it before the schema, which would drop these keys and start a Classic game without a word. */
export function refuseMisplacedRules(body: unknown): void {
  const fields: object = Object(body);
  const misplaced = Object.keys(CLASSIC).filter((key) => key in fields);
  if (misplaced.length === 0) return;
  const names = new Intl.ListFormat('en-GB').format(misplaced);
  throw new Refusal('bad-request', `${names} ${misplaced.length > 1 ? 'belong' : 'belongs'} under rules.`);
}
