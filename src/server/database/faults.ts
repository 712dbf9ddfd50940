/** Why a database may be unable for now, by the codes of SQLite, PostgreSQL and the network. */
const OUTAGES: [cause: string, codes: RegExp][] = [
  ['its disk is full', /^(SQLITE_FULL|53100)$/],
  ['its disk is full or failing', /^(SQLITE_IOERR|SQLITE_CANTOPEN|58030)/],
  ['another program has locked it', /^(SQLITE_BUSY|SQLITE_LOCKED|55P03)/],
  ['it is read-only', /^(SQLITE_READONLY|25006)/],
  ['it is short of memory or connections', /^53...$/],
  ['it does not answer', /^(08...|57...|55000|25P03)$/],
  ['it does not answer', /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/],
];

/** The pg package gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Query read timeout|timeout exceeded|Client .* not queryable)/;

const codeOf = (error: unknown): string => String(Object(error).code);

/** The cause in words, if the same request may work later. */
export const outageOf = (error: unknown): string | undefined =>
  LOST_CONNECTION.test(Object(error).message)
    ? 'it does not answer'
    : OUTAGES.find(([, codes]) => codes.test(codeOf(error)))?.[0];

export const isLocked = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');

/** Whether a row's game or profile was deleted while the request was under way. */
export const isParentDeleted = (error: unknown): boolean =>
  ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(codeOf(error));
