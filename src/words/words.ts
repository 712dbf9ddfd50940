import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { LATIN_COLUMNS, withColumns } from '@/lib/coordinates';
import type { english } from './en';
import { isolated } from './usersText';

// Every sentence is a message in a catalogue, in ICU syntax. `say` turns a message's id and its values into words.

type Messages = Readonly<Record<string, string>>;
type English = typeof english;

export type MessageId = keyof English;
export type Catalogue<Of extends Messages = English> = Record<keyof Of, string | MessageFormatElement[]>;

/** The values that a message needs, read from its English text by the compiler. */
export type ValuesOf<Text extends string, Plain = string | number> = GetICUArgs<
  Text,
  { ICUArgument: Plain; ICUNumberArgument: number; ICUDateArgument: number }
>;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** Where the id is one of several, the values must serve them all. */
type ValuesOfAll<Text extends string, Plain = string | number> =
  Intersection<Text extends unknown ? { values: ValuesOf<Text, Plain> } : never> extends {
    values: infer Values;
  }
    ? Values
    : never;

type Arguments<Values> = [keyof Values] extends [never] ? [] : [values: Values];

/** Wraps what stands between a tag's ends, such as `<b>` and `</b>`. */
type Tag<Part> = (inside: (string | Part)[]) => Part;
type TagsIn<Text> = Text extends `${string}</${infer Name}>${infer Rest}` ? Name | TagsIn<Rest> : never;

export type RichValues<Id extends MessageId, Part> = ValuesOfAll<English[Id], string | number | Part> &
  Record<Exclude<TagsIn<English[Id]>, 'b'>, Tag<Part>> & { b?: Tag<Part> };

export interface Say<Of extends Messages = English> {
  // For an unknown id the compiler tries every id at once. Any values then do, so that its error names the id.
  <Id extends keyof Of>(
    id: Id,
    ...values: keyof Of extends Id ? unknown[] : Arguments<ValuesOfAll<Of[Id]>>
  ): string;
  /** For a message whose id is not known until it runs. `undefined` if there is none. */
  lookUp<Part = never>(id: string, values?: object): string | (string | Part)[] | undefined;
  /** "A1, B2 and C3", or with `or`. */
  list(items: readonly string[], joiner?: keyof typeof LIST_TYPES): string;
  locale: string;
  /** The letters that name a board's columns. */
  columns: string;
  /** For a cell that stands outside any sentence. */
  cell(name: string): string;
  /** The same words with Latin columns, for speaking of what is in a file. */
  inLatin: Say<Of>;
}

const ICU_SYNTAX = /[{}<>]|''/;

const LIST_TYPES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'conjunction', style: 'narrow' },
} as const;

/** Those of these whole sentences that apply, one after another. A Chinese full stop has its own space. */
export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');

/** The values that hold cells. Any other text, such as a team called R2, keeps its letters. */
const HOLDS_CELLS = /^(?:cells?|\w+Cell|at|secondAt|better|likeliest|hit|marks?|mines)$/;

/** No text that is put into a sentence can reorder it, or send codes to a terminal. */
const prepareAll = (values: object, columns: string): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string'
        ? isolated(HOLDS_CELLS.test(name) ? withColumns(columns, value) : value)
        : value,
    ]),
  );

export function createSay<Of extends Messages = English>(
  locale: string,
  messages: Catalogue<Of>,
  columns = LATIN_COLUMNS,
): Say<Of> {
  const cell = (text: string): string => withColumns(columns, text);
  const parsed = new Map<string, string | IntlMessageFormat>();

  function parse(written: Catalogue[MessageId]): string | IntlMessageFormat {
    // A message may give a cell as an example.
    const message = typeof written === 'string' ? cell(written) : written;
    // Most messages are plain text, and making a formatter for each would slow every new screen.
    return typeof message === 'string' && !ICU_SYNTAX.test(message)
      ? message
      : new IntlMessageFormat(message, locale);
  }

  function lookUp(id: string, values: object = {}): unknown {
    if (!Object.hasOwn(messages, id)) return undefined;
    if (!parsed.has(id)) parsed.set(id, parse(messages[id]));
    const message = parsed.get(id)!;
    return typeof message === 'string' ? message : message.format(prepareAll(values, columns));
  }

  const list: Say['list'] = (items, joiner = 'and') =>
    new Intl.ListFormat(locale, LIST_TYPES[joiner]).format(items.map(isolated));

  const inLatin = columns === LATIN_COLUMNS ? lookUp : createSay(locale, messages);
  return Object.assign(lookUp, { lookUp, list, locale, columns, cell, inLatin }) as Say<Of>;
}
