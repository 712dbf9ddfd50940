import type { ZodMiniType } from 'zod/mini';

/** Where small JSON values outlast the page, shared by its tabs. Use it through `localValue`. */
export interface LocalValues {
  read(key: string): unknown;
  /** Gives `false` if storage is blocked or full. The value then lasts only until the page closes. */
  write(key: string, value: unknown): boolean;
  /** Calls back whenever another tab writes the value, until the signal aborts. */
  watch(key: string, onChange: () => void, signal?: AbortSignal): void;
  /** The keys of the values that storage refused, which a reload would lose. */
  refusedKeys(): string[];
}

interface LocalValue<T> {
  key: string;
  /** Gives `null` if nothing is stored, or if what is stored does not fit the schema. */
  read(values: LocalValues): T | null;
  /** Gives whether the value will outlast the page. `null` clears it. */
  write(values: LocalValues, value: T | null): boolean;
  watch(values: LocalValues, onChange: () => void, signal?: AbortSignal): void;
}

/** One small stored value: its key, and the shape that it must have. */
export const localValue = <T>(key: string, schema: ZodMiniType<T>): LocalValue<T> => ({
  key,
  read: (values) => schema.safeParse(values.read(key)).data ?? null,
  write: (values, value) => values.write(key, value),
  watch: (values, onChange, signal) => values.watch(key, onChange, signal),
});

/** What storage would not take, by key. */
const refused = new Map<string, string>();

export const localValues: LocalValues = {
  refusedKeys: () => [...refused].filter(([, text]) => text !== 'null').map(([key]) => key),
  watch(key, onChange, signal) {
    addEventListener('storage', (event) => event.key === `hindsight.${key}` && onChange(), { signal });
  },
  read(key) {
    try {
      return JSON.parse(refused.get(key) ?? localStorage.getItem(`hindsight.${key}`) ?? 'null');
    } catch {
      return null;
    }
  },
  write(key, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(`hindsight.${key}`, text);
      refused.delete(key);
      return true;
    } catch {
      refused.set(key, text);
      return false;
    }
  },
};
