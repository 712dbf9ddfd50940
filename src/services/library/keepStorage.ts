// A browser may erase a site's storage unasked, unless it has agreed to keep it. Over plain HTTP it cannot be asked.

let request: Promise<boolean> | undefined;

/** Asks once a visit, since Firefox puts the question to the player. */
export function askToKeepStorage(): void {
  request ??= globalThis.navigator?.storage?.persist().catch(() => false);
}

export const isStorageKept = async (): Promise<boolean> =>
  (await navigator.storage?.persisted().catch(() => false)) ?? false;
