import { Command } from 'commander';
import manifest from '../../package.json';
import { addArenaCommand } from './arena';
import { addCheckCommand } from './check';
import { addDuelCommand } from './duel';
import { addOddsCommand } from './odds';
import { addPlayCommand } from './play';
import { addResetProfileCommand } from './resetProfile';
import { addReviewCommand } from './review';
import { addServeCommand } from './serve';
import { printError, say } from './terminal';

const program = new Command('hindsight')
  .description(say('help.program'))
  .version(manifest.version, '-V, --version', say('help.version'))
  .helpOption('-h, --help', say('help.help'))
  .showHelpAfterError(say('help.hint'));

addCheckCommand(program);
addOddsCommand(program);
addArenaCommand(program);
addDuelCommand(program);
addPlayCommand(program);
addReviewCommand(program);
addResetProfileCommand(program);
// Last, as the others would inherit its leave to take any arguments.
addServeCommand(program);

// Without its quotes, the rest of a bot's command is taken for our own arguments.
for (const command of program.commands)
  for (const name of ['bot', 'hider-bot'])
    command.on(`option:${name}`, (bot: string) => {
      if (!bot.includes(' ')) command.showHelpAfterError(say('help.quoteBot', { flag: `--${name}` }));
    });

// A reader that closes the pipe early, as `head` does, is not an error.
process.stdout.on('error', () => process.exit(0));

program.parseAsync().catch(printError);
