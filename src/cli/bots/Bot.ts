import { say } from '@/cli/terminal';
import { huntBy, type Answer, type Contestant, type Ending } from '@/engine/battleship/referee';
import { makeBotLine, parseBotFleet, parseBotVolley, type BotMessage } from '@/formats/bot';
import type { CellName } from '@/lib/coordinates';
import { enemyOf } from '@/rules/battleship/players';
import type { Layout, Position, Rules } from '@/rules/battleship/types';
import { BotProcess } from './BotProcess';

/** What a shell exits with when it cannot run a command, or cannot find it. */
const CANNOT_RUN: unknown[] = [126, 127];

/** A program as a contestant. Its process starts when it is first needed, and again after each forfeit. */
export class Bot implements Contestant {
  private process: BotProcess | null = null;
  private hasAnswered = false;

  constructor(
    private readonly command: string,
    private readonly seconds: number,
  ) {}

  meet(): void {
    // One that has yet to start is told when it does.
    this.process?.tell(makeBotLine({ type: 'opponent' }));
  }

  place(rules: Rules): Promise<Answer<Layout>> {
    return this.ask({ type: 'place', rules }, parseBotFleet);
  }

  fire(position: Position, count: number): Promise<Answer<CellName[]>> {
    return this.ask({ type: 'fire', position, count }, parseBotVolley);
  }

  finish({ game, seat, won, forfeited }: Ending): void {
    if (forfeited) {
      this.process?.kill();
      this.process = null;
    }
    const enemy = enemyOf(seat);
    const incoming = game.solo && seat === 0 ? null : huntBy(game, enemy);
    this.process?.tell(makeBotLine({ type: 'over', won, layout: game.layouts[enemy], incoming }));
  }

  async close(): Promise<void> {
    await this.process?.close(this.seconds);
  }

  private async ask<T>(message: BotMessage, parse: (line: string) => Answer<T>): Promise<Answer<T>> {
    if (!this.process) {
      this.process = new BotProcess(this.command);
      this.meet();
    }
    const line = await this.process.ask(makeBotLine(message), this.seconds);
    if (line.ok) {
      this.hasAnswered = true;
      return { ...parse(line.value), line: line.value };
    }
    if (!this.hasAnswered && line.error.code === 'ended' && CANNOT_RUN.includes(line.error.status))
      throw new Error(say('bot.cannotStart', { command: this.command }));
    return line;
  }
}
