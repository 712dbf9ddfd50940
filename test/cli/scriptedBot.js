// A bot for tests. It lays its ships along every other row, and fires at each cell in turn.
// Each argument is a quirk. `at=N` keeps a fault for the Nth question that this process is asked.
const { spawn } = require('node:child_process');

const quirks = Object.fromEntries(process.argv.slice(2).map((word) => [...word.split(/=(.*)/s, 2), true]));
const write = (text) => process.stdout.write(text);

function answerTo({ type, rules, position, count }) {
  if (type === 'place')
    return { layout: rules.ships.map((_, i) => ({ at: `A${2 * i + 1}`, direction: 'h' })) };
  const { width, shots } = position;
  const cells = Array.from({ length: count }, (_, i) => shots.length + i);
  return { cells: cells.map((i) => String.fromCharCode(65 + (i % width)) + (Math.floor(i / width) + 1)) };
}

const FAULTS = {
  say: () => write(`${quirks.say}\n`),
  twice: (answer) => write(`${answer}\nI fired\n`),
  flood: () => setInterval(() => write('x'.repeat(10_000))),
  exit: () => process.exit(Number(quirks.exit)),
  hang: () => console.error('hanging'),
};

// Both hold standard error open for as long as they live, which is how a test sees that they are gone.
if (quirks.child) spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'inherit' });
if (quirks.linger) setTimeout(() => {}, 60_000);

let asked = 0;
const lines = require('node:readline').createInterface({ input: process.stdin });
lines.on('line', (line) => {
  if (quirks.echo) console.error(`read ${line}`);
  const message = JSON.parse(line);
  if (!['place', 'fire'].includes(message.type)) return;
  const answer = JSON.stringify(answerTo(message));
  const fault = ++asked === Number(quirks.at ?? 1) && Object.keys(FAULTS).find((name) => name in quirks);
  if (fault) FAULTS[fault](answer);
  else write(quirks.windows ? `\uFEFF\r\n${answer.toLowerCase()}\r\n` : `${answer}\n`);
});
