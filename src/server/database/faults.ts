const NETWORK = /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** Connection faults, lack of resources, a shutdown, and a standby that cannot write. */
const POSTGRES = /^(08...|53...|57...|55000|25006)$/;
const SQLITE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;
/** The pg package gives these no code. */
const DRIVER = /^(Connection terminated|Query read timeout|timeout exceeded|Client .* not queryable)/;

const codeOf = (error: unknown): string => String(Object(error).code);

/** Whether the database is away or unable for now, so that the same request may work later. */
export const isOutage = (error: unknown): boolean =>
  [NETWORK, POSTGRES, SQLITE].some((codes) => codes.test(codeOf(error))) ||
  DRIVER.test(Object(error).message);

/** Whether a row's game or profile was deleted while the request was under way. */
export const isParentDeleted = (error: unknown): boolean =>
  ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(codeOf(error));
