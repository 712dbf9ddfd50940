// In order: Edge also claims to be Chrome, Chrome to be Safari, and Android to be Linux.
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari', curl: 'curl' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Macintosh: 'macOS',
  CrOS: 'ChromeOS',
  Linux: 'Linux',
};

/** "Firefox on Android": enough to tell one's own devices apart, and all that is kept of the header. */
export function deviceName(userAgent = ''): string {
  const [browser = 'A program', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}
