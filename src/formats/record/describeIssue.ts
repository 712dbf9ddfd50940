import type { core } from 'zod/mini';

const pathOf = ({ path }: core.$ZodIssue): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');

function faultOf(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `is missing or is not of type ${issue.expected}`;
    case 'too_big':
      return `is over the limit of ${issue.maximum}`;
    case 'too_small':
      return `is under the limit of ${issue.minimum}`;
    case 'invalid_value':
      return `is not one of ${issue.values.join(', ')}`;
    default:
      return 'is not valid';
  }
}

/** "moves[3].seat is not one of 0, 1". The small build of zod has no messages of its own. */
export const describeIssue = (issue: core.$ZodIssue): string => `${pathOf(issue) || 'it'} ${faultOf(issue)}`;
