import { Command } from 'commander';
import manifest from '../../package.json';
import { addArenaCommand } from './arena';
import { addCheckCommand } from './check';
import { addOddsCommand } from './odds';
import { addResetProfileCommand } from './resetProfile';
import { addReviewCommand } from './review';
import { addServeCommand } from './serve';

const program = new Command('hindsight')
  .description('Battleship and Minesweeper that you can rewind.')
  .version(manifest.version)
  .showHelpAfterError('Run "hindsight --help" for the commands.');

addCheckCommand(program);
addOddsCommand(program);
addArenaCommand(program);
addReviewCommand(program);
addResetProfileCommand(program);
// Last, as the others would inherit its leave to take any arguments.
addServeCommand(program);

// A reader that closes the pipe early, as `head` does, is not an error.
process.stdout.on('error', () => process.exit(0));

program.parseAsync().catch((error: unknown) => {
  console.error(`hindsight: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
