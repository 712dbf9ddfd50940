import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { CLASSIC } from '@/rules/battleship/presets';
import { Refusal } from '@/server/refusal';

// A schema drops a key that it does not know, so a slip or a wrong guess would be obeyed as another request.
// It is done here for every route, because a record's parts serve in requests too, and a record does drop them.

interface Unknown {
  path: string[];
  names: string[];
  known: string[];
}

const MOST_NAMED = 10;
const LONGEST_NAME = 60;

/** The kinds of object that the schema offers for this one, through any unions and wrappers. */
function objectsFor(schema: z.core.$ZodType, value: object): z.core.$ZodType[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return objectsFor(def.innerType, value);
  if (def.type !== 'union') return def.type === 'object' ? [schema] : [];
  const { discriminator: tag } = def as Partial<z.core.$ZodDiscriminatedUnionDef>;
  const isTagged = (option: z.core.$ZodType): boolean =>
    !tag || z.safeParse((option as z.ZodObject).shape[tag], Reflect.get(value, tag)).success;
  return def.options.flatMap((option) => objectsFor(option, value)).filter(isTagged);
}

function firstUnknown(
  value: object,
  path: string[],
  schemaAt: (key: string) => z.core.$ZodType,
): Unknown | null {
  for (const [key, part] of Object.entries(value)) {
    const found = findUnknown(schemaAt(key), part, [...path, key]);
    if (found) return found;
  }
  return null;
}

/** Any other fault in the value is left for the schema to find. */
function findUnknown(schema: z.core.$ZodType, value: unknown, path: string[]): Unknown | null {
  if (typeof value !== 'object' || value === null) return null;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'object': {
      if (Array.isArray(value)) return null;
      const known = Object.keys(def.shape);
      const names = Object.keys(value).filter((key) => !known.includes(key));
      return names.length > 0 ? { path, names, known } : firstUnknown(value, path, (key) => def.shape[key]);
    }
    case 'array':
      return Array.isArray(value) ? firstUnknown(value, path, () => def.element) : null;
    case 'union': {
      const found = objectsFor(schema, value).map((option) => findUnknown(option, value, path));
      return found.includes(null) ? null : (found[0] ?? null);
    }
    default:
      return 'innerType' in def ? findUnknown(def.innerType, value, path) : null;
  }
}

const NO_KEYS = z.object({});

function check(part: 'body' | 'query', schema: unknown, value: unknown): void {
  const found = findUnknown((schema as z.core.$ZodType | undefined) ?? NO_KEYS, value, []);
  if (!found) return;
  const { path, known } = found;
  const names = found.names.slice(0, MOST_NAMED).map((name) => name.slice(0, LONGEST_NAME));
  const facts = { code: 'bad-request', names, count: names.length } as const;
  if (known.includes('rules') && names.every((name) => Object.hasOwn(CLASSIC, name)))
    throw new Refusal({ ...facts, why: 'misplacedRules' });
  const field = path.join('.') || part;
  throw new Refusal(
    known.length > 0
      ? { ...facts, why: 'unknownKeys', field, choices: known }
      : { ...facts, why: 'noKeys', field },
  );
}

/** An uploaded record is let through, as a route takes it as text or as `unknown`. */
export function refuseUnknownKeys(api: FastifyInstance): void {
  api.addHook('preValidation', async ({ routeOptions: { schema }, query, body }) => {
    check('query', schema?.querystring, query);
    check('body', schema?.body, body);
  });
}
