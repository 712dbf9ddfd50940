import { Client, type ClientConfig } from 'pg';
import type { NewsListener } from './types';

export const NEWS_CHANNEL = 'hindsight_moves';

const RETRY_MS = 500;
const PROBE_MS = 20_000;

/** Holds a LISTEN connection open for as long as the server runs, through any outage. */
export class PostgresNews {
  private client?: Client;
  private timer?: NodeJS.Timeout;

  constructor(private readonly config: ClientConfig) {}

  async listen(listener: NewsListener): Promise<void> {
    const client = (this.client = new Client(this.config));
    const reconnect = (): void => {
      if (this.client !== client) return;
      void this.close();
      this.timer = setTimeout(() => void this.listen(listener), RETRY_MS);
    };
    client.on('error', reconnect).on('notification', ({ payload }) => listener(payload ?? null));
    try {
      await client.connect();
      await client.query(`LISTEN ${NEWS_CHANNEL}`);
    } catch {
      return reconnect();
    }
    if (this.client !== client) return;
    // A connection that only listens would never notice a network that silently drops it.
    this.timer = setInterval(() => client.query('SELECT 1').catch(reconnect), PROBE_MS);
    listener(null);
  }

  async close(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    await client?.end();
  }
}
