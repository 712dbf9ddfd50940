import { write } from '@/features/shared/picture/canvas';

test.each([
  ['ltr', undefined, 'start', 10],
  ['rtl', undefined, 'start', 210],
  ['rtl', 'center', 'center', 10],
])('read %s, a line aligned %s has its %s at %d', (direction, align, textAlign, x) => {
  const pen = { direction, measureText: () => ({ width: 50 }), fillText: jest.fn() };
  write(pen, 'Won', 10, 20, { size: 12, colour: 'black', room: 200, align });
  expect(pen).toMatchObject({ textAlign });
  expect(pen.fillText).toHaveBeenCalledWith('Won', x, 20, 200);
});
