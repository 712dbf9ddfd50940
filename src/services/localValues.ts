/** Small JSON values that outlast the page, and that its tabs share. */
export interface LocalValues {
  read(key: string): unknown;
  write(key: string, value: unknown): void;
  /** Calls back whenever another tab writes the value, until the signal aborts. */
  watch(key: string, onChange: () => void, signal: AbortSignal): void;
}

/** Where storage is blocked or full, a value lasts for the visit. */
const refused = new Map<string, string>();

export const localValues: LocalValues = {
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
    } catch {
      refused.set(key, text);
    }
  },
};
