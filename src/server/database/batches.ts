/** Well inside both databases' limits on a statement's parameters. */
export const ROWS_AT_ONCE = 500;

/**
 * Lets calls that arrive together, or while the last batch is with the database, share one statement.
 * A lone call waits for nothing. `run` gives an answer for each item, in order.
 */
export function inBatches<Item, Answer>(
  run: (items: Item[]) => Promise<(Answer | Promise<Answer>)[]>,
): (item: Item) => Promise<Answer> {
  const waiting: {
    item: Item;
    resolve(answer: Answer | Promise<Answer>): void;
    reject(error: unknown): void;
  }[] = [];
  let busy = false;

  async function runNext(): Promise<void> {
    const batch = waiting.splice(0, ROWS_AT_ONCE);
    try {
      const answers = await run(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(answers[index]));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    busy = waiting.length > 0;
    if (busy) setImmediate(runNext);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!busy) setImmediate(runNext);
      busy = true;
    });
}
