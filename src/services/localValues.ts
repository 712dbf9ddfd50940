/** Small JSON values that outlast the page. Storage may be blocked or full; then they last for the visit. */
export interface LocalValues {
  read(key: string): unknown;
  write(key: string, value: unknown): void;
}

export const localValues: LocalValues = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`hindsight.${key}`) ?? 'null');
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      localStorage.setItem(`hindsight.${key}`, JSON.stringify(value));
    } catch {
      // The store still holds the value.
    }
  },
};
