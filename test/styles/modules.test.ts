import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

test('no two LESS modules share a name, from which their class names are made', () => {
  const names = readdirSync(join(__dirname, '../../src'), { recursive: true })
    .filter((file) => file.endsWith('.module.less'))
    .map((file) => basename(file));
  expect(names).toContain('Grid.module.less');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
