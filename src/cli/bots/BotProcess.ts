import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { exitOnInterrupt } from '@/cli/interrupt';
import type { Fault } from '@/lib/problems/bots';
import { ok, type Result } from '@/lib/result';

/** For one answer. The largest fleet takes about 4,000. */
export const MAX_ANSWER_LENGTH = 65_536;

const IS_WINDOWS = process.platform === 'win32';

const running = new Set<BotProcess>();
process.on('exit', () => running.forEach((bot) => bot.kill()));

const firstLineOf = (text: string): string => text.trimStart().split('\n', 1)[0].trimEnd();

/** One run of a bot's command, with a line written and a line read at a time. Its standard error is ours. */
export class BotProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  /** What it has written since its last answer. */
  private output = '';
  private end: { status: number | null; signal: string | null } | null = null;
  private onNews = (): void => {};

  constructor(command: string) {
    exitOnInterrupt();
    // In a group of its own, so that whatever it starts can be ended with it.
    this.child = spawn(command, { shell: true, detached: !IS_WINDOWS, stdio: ['pipe', 'pipe', 'inherit'] });
    running.add(this);
    // Writing to a bot that has ended fails, and its ending says more.
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      if (this.output.length > MAX_ANSWER_LENGTH) this.kill();
      this.onNews();
    });
    const ended = (status: number | null, signal: string | null): void => {
      this.end ??= { status, signal };
      this.onNews();
    };
    // Its children may hold its output open, and `close` waits for that.
    this.child.on('exit', () => this.killGroup());
    this.child.on('close', ended).on('error', ({ message }) => ended(null, message));
  }

  tell(line: string): void {
    this.child.stdin.write(line);
  }

  /** The answer comes without the blank lines before it, or the spaces and the CR around it. */
  async ask(line: string, seconds: number): Promise<Result<string, Fault>> {
    const wasEarly = this.output.trim() !== '';
    const hasLine = (): boolean => this.output.trimStart().includes('\n');
    const hasFlooded = (): boolean => this.output.length > MAX_ANSWER_LENGTH;
    this.tell(line);
    await this.waitUntil(() => wasEarly || hasLine() || hasFlooded() || this.end !== null, seconds);

    const said = firstLineOf(this.output);
    const fault = (error: Fault): Result<never, Fault> => ({ ok: false, error });
    if (hasFlooded()) return fault({ code: 'flooded', line: said });
    if (wasEarly) return fault({ code: 'unasked', line: said });
    if (!hasLine()) {
      return fault(
        this.end ? { code: 'ended', line: said, ...this.end } : { code: 'timed-out', line: said, seconds },
      );
    }
    this.output = this.output.trimStart().replace(/^[^\n]*\n/, '');
    return ok(said);
  }

  /** Closes its input, and gives it so long to finish, as it may be saving what it has learned. */
  async close(seconds: number): Promise<void> {
    this.child.stdin.end();
    await this.waitUntil(() => this.end !== null, seconds);
    this.kill();
  }

  kill(): void {
    this.killGroup();
    this.child.stdin.destroy();
    this.child.stdout.destroy();
  }

  /** Only once, since its number may later be another program's. */
  private killGroup(): void {
    const { pid } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
  }

  private waitUntil(isDone: () => boolean, seconds: number): Promise<void> {
    return new Promise((resolve) => {
      // Timers run before input is read, so after a stall of our own an answer that is waiting still counts.
      const timer = setTimeout(() => setImmediate(resolve), seconds * 1000);
      this.onNews = () => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve();
      };
      this.onNews();
    });
  }
}
