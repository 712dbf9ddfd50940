import { Command } from 'commander';
import { addArenaCommand } from './arena';
import { addCheckCommand } from './check';
import { addOddsCommand } from './odds';
import { addResetProfileCommand } from './resetProfile';
import { addReviewCommand } from './review';
import { addServeCommand } from './serve';

const program = new Command('hindsight')
  .description('Battleship and Minesweeper that you can rewind.')
  .showHelpAfterError('Run "hindsight --help" for the commands.');

addServeCommand(program);
addCheckCommand(program);
addOddsCommand(program);
addArenaCommand(program);
addReviewCommand(program);
addResetProfileCommand(program);

// A reader that closes the pipe early, as `head` does, is not an error.
process.stdout.on('error', () => process.exit(0));

program.parseAsync().catch((error: unknown) => {
  console.error(`hindsight: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
