import { EventEmitter, once } from 'node:events';
import { printNote, say } from '@/cli/terminal';
import type { Problem, Result } from '@/lib/result';
import { createHttp, type Call, type Http } from '@/services/api/http';
import { isTemporary, MOVE_PATIENCE_MS, MOVE_WAIT_MS, pauseAfter } from '@/services/api/retry';
import { describeProblem } from '@/words/problems';

const NEVER = new AbortController().signal;

/** Before a seat is taken, silence is more likely a wrong link than a restart. */
const FIRST_TRIES = 3;

/** The value, or an error in the server's words. */
export function accepted<T>(reply: Result<T>): T {
  if (!reply.ok) throw new Error(describeProblem(say, reply.error));
  return reply.value;
}

/** One server, under one secret. Whatever may work later is tried again, for as long as it takes. */
export class Connection {
  private readonly http: Http;
  private isCutOff = false;

  constructor(
    private readonly server: string,
    private readonly secret: string,
  ) {
    // A redirect is not followed, so that nothing is ever sent to a server other than the link's.
    // Not `error`: with that, Node 20 can no longer abort a stream once garbage has been collected.
    this.http = createHttp(`${server}api/`, 'manual');
  }

  /** The first request, which gives up if nothing answers. */
  async greet<T>(path: string): Promise<T> {
    for (let failures = 0; failures < FIRST_TRIES; failures++) {
      if (failures > 0) await pauseAfter(failures, NEVER, MOVE_WAIT_MS);
      const reply = await this.http.as(this.secret, MOVE_PATIENCE_MS)<T>('GET', path);
      if (reply.ok) return reply.value;
      if (reply.error.code !== 'unreachable') return accepted(await this.call<T>('GET', path));
    }
    throw new Error(say('play.noServer', { server: this.server }));
  }

  /** Only for requests that are safe to repeat, since a reply can be lost. */
  async call<T>(...request: Parameters<Call>): Promise<Result<T>> {
    for (let failures = 0; ; failures++) {
      const reply = await this.http.as(this.secret, MOVE_PATIENCE_MS)<T>(...request);
      if (reply.ok || !isTemporary(reply.error)) {
        this.noteContact();
        return reply;
      }
      this.noteTrouble(reply.error);
      await pauseAfter(failures, NEVER, MOVE_WAIT_MS);
    }
  }

  /** What a stream's events add up to. A caller that was busy gets only the latest, and the stream stays open meanwhile. */
  async *follow<Event, State>(
    path: string,
    fold: (before: State | null, event: Event) => State,
  ): AsyncGenerator<State> {
    const news = new EventEmitter();
    const leaving = new AbortController();
    let [latest, given]: (State | null)[] = [null, null];
    let refusal: Result<State> | undefined;
    void this.listen<Event>(path, leaving.signal, (event) => {
      latest = fold(latest, event);
      news.emit('news');
    }).then((end) => {
      refusal = end;
      news.emit('news');
    });
    try {
      for (;;) {
        if (latest !== null && latest !== given) yield (given = latest);
        else if (refusal) accepted(refusal);
        else await once(news, 'news');
      }
    } finally {
      leaving.abort();
    }
  }

  /** Until it is left, or refused for good. */
  private async listen<Event>(
    path: string,
    leaving: AbortSignal,
    onEvent: (event: Event) => void,
  ): Promise<Result<never>> {
    for (let failures = 0; ; failures++) {
      const hear = (event: Event): void => {
        failures = 0;
        this.noteContact();
        onEvent(event);
      };
      const end = await this.http.listen(path, this.secret, hear, leaving);
      if (leaving.aborted || !isTemporary(end.error)) return end;
      this.noteTrouble(end.error);
      await pauseAfter(failures, leaving, MOVE_WAIT_MS);
    }
  }

  private noteTrouble(problem: Problem): void {
    if (!this.isCutOff) printNote(say('play.cutOff', { cause: describeProblem(say, problem) }));
    this.isCutOff = true;
  }

  private noteContact(): void {
    if (this.isCutOff) printNote(say('play.back'));
    this.isCutOff = false;
  }
}
