import type { LocalValues } from '../localValues';

export interface KeptValue<T> {
  read(): T | null;
  write(value: T | null): void;
}

/** A value that other tabs share. Where storage is blocked or full, it lasts for the visit. */
export function keptValue<T>(values: LocalValues, key: string): KeptValue<T> {
  let unstored: { value: T | null } | null = null;
  return {
    read: () => (unstored ? unstored.value : (values.read(key) as T | null)),
    write(value) {
      values.write(key, value);
      unstored = JSON.stringify(values.read(key)) === JSON.stringify(value) ? null : { value };
    },
  };
}
