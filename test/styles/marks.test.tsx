import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { circle } from '@/components/shipDrawings';
import { MARKS } from '@/features/battleship/picture/sprites';

const source = readFileSync(join(__dirname, '../../src/styles/pictures.less'), 'utf8');

test.each(Object.keys(MARKS))('a picture’s %s has the shapes of the board’s', (mark) => {
  const [, svg] = new RegExp(`${mark},\\s+@cell,\\s+"(.*)"`).exec(source);
  const shapes = [...svg.matchAll(/<\w+ (?:r='(.*?)'|d='(?:@\{(\w+)\}|(.*?))')(.*?)\/>/g)].map(
    ([, radius, variable, path, rest]) => ({
      path: radius
        ? circle(0, 0, Number(radius))
        : (path ?? new RegExp(`@${variable}: '(.*)'`).exec(source)[1]),
      width: Number(/stroke-width='(.*?)'/.exec(rest)?.[1]),
      opacity: Number(/opacity='(.*?)'/.exec(rest)?.[1]),
    }),
  );
  expect(MARKS[mark].map(({ path, width = NaN, opacity = NaN }) => ({ path, width, opacity }))).toEqual(
    shapes,
  );
});
