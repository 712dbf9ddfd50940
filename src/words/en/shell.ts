/** The frame around every screen: the home page, menus, keys, the timeline and sharing. */
export const shell = {
  /** Shown in place of the inspector when its code did not arrive. */
  'page.partNotFetched': 'This part of the page could not be fetched. Check the connection, then reload.',
  /** A warning before one game is saved as a file. */
  'export.secretsOfGame':
    'This game is not finished. Anyone who reads the file can see where the hidden ships or mines are.',
  /** A warning before all games are saved as a file. */
  'export.secretsOfGames':
    '{unfinished, plural, one {# game is not finished.} other {# games are not finished.}} Anyone who reads the file can see where the hidden ships or mines are.',
} as const;
