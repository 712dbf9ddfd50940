import { readDevice } from '@/server/profiles/sessionRoutes';
import { deviceName } from '@/words/names';
import { say } from '../support/words';

test('every name that a release could store is read as facts, and worded as it was', () => {
  for (const browser of ['Edge', 'Firefox', 'Chrome', 'Safari', 'curl', undefined]) {
    for (const system of ['Android', 'iPhone', 'iPad', 'Windows', 'macOS', 'ChromeOS', 'Linux', undefined]) {
      const stored = (browser ?? 'A program') + (system ? ` on ${system}` : '');
      expect(readDevice(stored)).toEqual({ browser, system });
      expect(deviceName(say, readDevice(stored))).toBe(stored);
    }
  }
});
