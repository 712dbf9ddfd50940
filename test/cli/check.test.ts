import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addCheckCommand } from '@/cli/check';
import sample from '@/formats/sample-layout.json';
import { CLASSIC } from '@/rules/battleship/presets';

const folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => jest.restoreAllMocks());

async function check(text, ...flags) {
  const path = join(folder, 'rules');
  writeFileSync(path, text);
  const [log, error] = ['log', 'error'].map((name) => jest.spyOn(console, name).mockImplementation());
  const program = new Command();
  addCheckCommand(program);
  await program.parseAsync(['check', path, ...flags], { from: 'user' });
  return { results: log.mock.calls.join('\n'), warnings: error.mock.calls.join('\n') };
}

it('prints the ships in order, and keeps warnings out of the results', async () => {
  const { results, warnings } = await check('Board: 6x4\nBoat: Tug, 2\nMines: 3\nBoat: Liner, 5', '--json');
  expect(JSON.parse(results)).toEqual({
    width: 6,
    height: 4,
    ships: [
      { name: 'Tug', size: 2 },
      { name: 'Liner', size: 5 },
    ],
  });
  expect(warnings).toContain('Line 3: skipped "Mines: 3"');
});

it("prints a file's layout", async () => {
  const { results } = await check(JSON.stringify(sample), '--json');
  expect(JSON.parse(results)).toEqual({ width: 10, height: 10, ships: CLASSIC.ships, layout: sample.layout });
});

it("prints for a person, without passing a name's control codes to the terminal", async () => {
  const { results } = await check('Board: 6x4\nBoat: "Tug\\u001b[2J", 2');
  expect(results).toContain('A 6x4 board with 1 ship:\n  Tug\ufffd[2J  2 cells\n');
});

it('writes "An 8x8 board"', async () => {
  expect((await check('Board: 8x8\nBoat: Tug, 2')).results).toContain('An 8x8 board with 1 ship:');
});

it('fails with the cause', async () => {
  await expect(check('Board: 2x2\nBoat: Liner, 5')).rejects.toThrow('Line 2: Liner is longer than the board');
});
