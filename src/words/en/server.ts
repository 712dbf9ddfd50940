import { ENGLISH } from '@/words/languages';
import { createSay } from '@/words/words';

/** What only the server says, to whoever runs it. The page does not carry these. */
const server = {
  /** A setting is wrong. `name` is such as PORT, `expected` is one of the phrases below, and `value` is in quotes. */
  'setting.wrong': '{name} must be {expected}, not {value}.',
  /** The same, for a setting that may hold a password, and so is not repeated. */
  'setting.wrongSecret': '{name} must be {expected}.',
  /** What a setting that is a number must be. */
  'setting.wholeNumber': 'a whole number from {least, number, ::group-off} to {most, number, ::group-off}',
  /** What HOST must be. */
  'setting.host': 'an address or a host name, such as 0.0.0.0',
  /** What PUBLIC_URL must be. */
  'setting.publicUrl': 'an http:// or https:// address with no user, query or fragment',
  /** What DATABASE_URL must be. */
  'setting.databaseUrl': 'file:PATH or postgres://USER:PASSWORD@HOST/NAME',
  /** What a setting with a few values must be. `choices` lists them. */
  'setting.oneOf': 'one of {choices}',
  /** What SIGN_IN must be. The two values are not translated. */
  'setting.signIn': 'open or device',
  /** What TRUST_PROXY must be. "none", "loopback" and "uniquelocal" are values, and are not translated. */
  'setting.proxies': 'none, or a list of addresses, ranges, loopback and uniquelocal',

  /** The server cannot start. `detail` is the system's own text, here and below. */
  'start.unreadableEnv': 'Cannot read .env: {detail}.',
  /** The `detail` of the message above, when the file's letters are stored in another way. */
  'start.envNotUtf8': 'it must be saved as UTF-8',
  /** Another program has the port. */
  'start.portInUse': 'Port {port, number, ::group-off} is already in use. Choose another with --port.',
  /** The port needs more rights. */
  'start.portForbidden':
    'This user may not listen on port {port, number, ::group-off}. Choose another with --port or PORT.',
  /** The setting HOST names another computer. */
  'start.otherHost': 'HOST must be an address of this computer, not "{host}".',
  /** The page has not been built. */
  'start.noPage': 'There is no built page in {folder}. Run "npm run build".',
  /** PostgreSQL cannot be opened. */
  'start.noDatabase': 'Cannot open the database: {detail}. Check DATABASE_URL.',
  /** SQLite's file cannot be opened. */
  'start.noDatabaseFile': 'Cannot open the database {url}: {detail}. Check DATABASE_URL.',
  /** The `detail` of a database that this version cannot use. */
  'start.newerDatabase': 'it was made by a newer version of Hindsight',
  /** The `detail` of a database whose file is missing. */
  'start.noSuchFile': 'there is no such file',
} as const;

export const say = createSay<typeof server>(ENGLISH.say.locale, server);
