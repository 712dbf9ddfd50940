import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, parseSettings, settingsSchema } from '@/server/settings';

const NAMES = Object.keys(settingsSchema.shape);

test('with nothing set, it serves this computer from a file in the data folder', () => {
  expect(parseSettings({ XDG_DATA_HOME: '/data', PORT: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 8080,
    databaseUrl: `file:${join('/data', 'hindsight', 'hindsight.db')}`,
    trustedProxies: [],
  });
});

test.each([
  ['linux', /\.local.share.hindsight$/],
  ['darwin', /Library.Application Support.hindsight$/],
  ['win32', /AppData.Local.hindsight$/],
])('the data folder on %s', (platform, folder) => expect(dataFolder({}, platform)).toMatch(folder));

test.each([
  [{}, 'device'],
  [{ HOST: '::1' }, 'device'],
  [{ HOST: 'localhost' }, 'device'],
  [{ HOST: '0.0.0.0' }, 'device'],
  [{ HOST: '127.0.0.1.example.org' }, 'device'],
  [{ PUBLIC_URL: 'https://games.example.org' }, 'device'],
  [{ SIGN_IN: 'device' }, 'device'],
  [{ SIGN_IN: 'open', HOST: '0.0.0.0' }, 'open'],
])('sign-in with %j is %s', (env, signIn) => {
  expect(parseSettings(env)).toMatchObject({ signIn });
});

test.each([
  ['PORT', '80a'],
  ['PORT', '65536'],
  ['HOST', 'http://here'],
  ['PUBLIC_URL', 'games.example.org'],
  ['PUBLIC_URL', 'https://me:secret@games.example.org'],
  ['DATABASE_URL', 'mysql://me:secret@db/games'],
  ['DATABASE_URL', 'file:'],
  ['PGSSLMODE', 'required'],
  ['SIGN_IN', 'password'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['LOG_LEVEL', 'loud'],
  ['RATE_LIMIT', '0'],
  ['MAX_GAMES', '-1'],
])('%s=%s is refused by name, and no password is repeated', (name, value) => {
  const parse = () => parseSettings({ [name]: value });
  expect(parse).toThrow(new RegExp(`^${name} must be `));
  expect(parse).not.toThrow('secret');
});

test('any value gives settings or names its setting', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...NAMES),
      fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl()),
      (name, value) => {
        try {
          return Boolean(parseSettings({ [name]: value }));
        } catch (error) {
          return error.message.startsWith(name);
        }
      },
    ),
  );
});

test('.env.example lists every setting, with a valid value', () => {
  const text = readFileSync(join(__dirname, '../../.env.example'), 'utf8');
  const listed = Object.fromEntries(
    [...text.matchAll(/^#(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  expect(Object.keys(listed)).toEqual(NAMES);
  expect(() => parseSettings(listed)).not.toThrow();
});
