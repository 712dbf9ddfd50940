import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../support/command';

const folder = mkdtempSync(join(tmpdir(), 'hindsight-bots-'));
const children = [];

afterEach(() => children.splice(0).forEach((child) => child.kill()));
afterAll(() => rmSync(folder, { recursive: true }));

/** A path that lasts as long as the test file, with this text in it if any is given. */
export function fileCalled(name, text = undefined) {
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const TINY = {
  width: 4,
  height: 4,
  ships: [
    { name: 'cruiser', size: 3 },
    { name: 'destroyer', size: 2 },
  ],
};

export const tinyRules = () => ['--rules', fileCalled('tiny.json', JSON.stringify(TINY))];

export const scripted = (quirks = '') => `node test/cli/scriptedBot.js ${quirks}`.trim();

/** What a bot with the quirk `echo` read. */
export const messagesIn = (stderr) =>
  [...stderr.matchAll(/^read (.*)$/gm)].map(([, line]) => JSON.parse(line));

/** Starts the built command. `ended` waits for it, and for every process that was given its standard error. */
export function start(...args) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  children.push(child);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, ...output })),
    async says(words) {
      while (!output.stderr.includes(words)) await once(child.stderr, 'data');
    },
  };
}

export const run = (...args) => start(...args).ended;
