import type { Room } from './room';
import { finishedRound, roundGames, standingsIn } from './views';

/** Without it, a spreadsheet reads the file in an older encoding, and garbles every accent. */
const BYTE_ORDER_MARK = '\uFEFF';

const MONTHS =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?';

/**
 * Quotes do not stop a spreadsheet from running a formula, or from turning 007 into 7 and 1/2 into a date.
 * An apostrophe does. It goes before whatever does not begin with a letter, or could be read as a date or a truth.
 */
const NOT_PLAIN_TEXT = new RegExp(`^(\\P{L}|(true|false)$|(${MONTHS})[\\s./-]*\\d[\\d\\s,./-]*$)`, 'iu');

const text = (name: string): string =>
  `"${NOT_PLAIN_TEXT.test(name) ? "'" : ''}${name.replaceAll('"', '""')}"`;

const COLUMNS = 'round,name,bot,status,timed_out,moves,shots,seconds,place,opponent,points,total_points,rank';

/** A row for each player in each round that is over. The last two columns are their standing now. */
export function resultsCsv(room: Room): string {
  const standings = standingsIn(room);
  const lines = room.rounds.flatMap(({ results }, index) => {
    if (!results) return [];
    return roundGames(room, finishedRound(room, index + 1)).map((row) => {
      const { shots, milliseconds } = results.find(({ id }) => id === row.id)!;
      const { points, rank } = standings.get(row.id)!;
      const hasPlayed = row.status !== 'bye';
      return [
        index + 1,
        text(row.name),
        row.bot,
        row.status,
        row.timedOut,
        row.moveCount,
        hasPlayed && room.settings.game === 'battleship' ? shots : '',
        hasPlayed ? milliseconds / 1000 : '',
        row.place,
        row.duel && text(room.members[row.duel.enemy - 1].name),
        row.points,
        points,
        rank,
      ].join();
    });
  });
  return BYTE_ORDER_MARK + [COLUMNS, ...lines, ''].join('\r\n');
}
