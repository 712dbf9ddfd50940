import fc from 'fast-check';
import { MAX_CODE_LENGTH, readTypedCode } from '@/formats/api/client';

const invitation = { kind: 'invitation', id: '12-ab', code: 'x_Y-z' };
const code = (text) => ({ kind: 'code', code: text });

test.each([
  ['http://attic.test:8080/#/join/12-ab/x_Y-z', invitation],
  ['Play me! <https://example.org/play/#/join/12-ab/x_\u200bY-z>.', invitation],
  ['example.org/%23/join/12-ab/x_Y-z', invitation],
  ['http://attic.test/#/join/12-a', { kind: 'invitation', id: '12-a', code: '' }],
  [' 7kq2 – m9xd\n', code('7kq2m9xd')],
  ['７ＫＱ２－Ｍ９ＸＤ', code('7KQ2M9XD')],
  ['Go to http://attic.test and type “7KQ2-M9XD”.', code('7KQ2M9XD')],
  ['Recovery code: 6983-X75K-S7JV-B8H8-ZV1D', code('6983X75KS7JVB8H8ZV1D')],
  ['6983-X75K\nS7JV-B8H8-ZV1D', code('6983X75KS7JVB8H8ZV1D')],
  ['https://example.org/#/replay/abc', { kind: 'otherLink' }],
  ['a'.repeat(MAX_CODE_LENGTH + 1), { kind: 'tooLong' }],
  [' - ', { kind: 'nothing' }],
])('%j is read', (typed, read) => expect(readTypedCode(typed)).toEqual(read));

test('an invitation is found whatever is written around it', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (before, after) => {
      expect(readTypedCode(`${before} http://a.test/#/join/12-ab/x_Y-z ${after}`)).toEqual(invitation);
    }),
  );
});
