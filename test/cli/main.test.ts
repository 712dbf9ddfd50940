import { version } from '../../package.json';
import { hindsight } from '../support/command';

test('a mistyped command is named', () => {
  expect(hindsight(['chekc', 'rules.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("unknown command 'chekc'"),
  });
});

test('a command still refuses arguments that it has no use for', () => {
  expect(hindsight(['reset-profile', 'a', 'b']).stderr).toContain('too many arguments');
});

test.each([
  ['arena', '--hider-bot'],
  ['duel', '--bot'],
])('%s %s says that a command of two words needs quotes', (command, flag) => {
  expect(hindsight([command, flag, 'node', 'bot.js']).stderr).toContain(`put it in quotes: ${flag} "`);
  expect(hindsight([command, flag, 'node bot.js', 'more']).stderr).not.toContain('quotes');
});

test('--version gives the version', () => {
  expect(hindsight(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});
