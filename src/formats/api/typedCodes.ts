// What a person typed or pasted into a field for a code. Every such field reads it here.

export type TypedCode =
  | { kind: 'code'; code: string }
  | { kind: 'invitation'; id: string; code: string }
  | { kind: 'otherLink' }
  | { kind: 'tooLong' }
  | { kind: 'nothing' };

export const MAX_CODE_LENGTH = 100;

/** A link that was cut off is still an invitation, and its own screen says what is wrong with it. */
const INVITATION_LINK = /(?:#|%23)\/join\/([\w-]*)\/?([\w-]*)/;
const ANY_LINK = /:\/\/|#\//;

/** A code as the server shows it: two or five groups of four. */
const SHOWN_CODE = /^[0-9A-Z]{4}(-[0-9A-Z]{4}|(-[0-9A-Z]{4}){4})$/;
const ONLY_A_CODE = /^([0-9A-Z]{8}|[0-9A-Z]{20})$/;

/** Finds the code or the invitation in the text, which may be a whole message from a friend. */
export function readTypedCode(typed: string): TypedCode {
  // Chat apps and mail put invisible characters into long words.
  const text = typed.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const link = INVITATION_LINK.exec(text);
  if (link) return { kind: 'invitation', id: link[1], code: link[2] };
  const shown = text.split(/[^\w-]+/).find((word) => SHOWN_CODE.test(word));
  if (!shown && ANY_LINK.test(text)) return { kind: 'otherLink' };
  const bare = text.replace(/[^\p{L}\p{N}]/gu, '');
  // A recovery code that was broken over two lines is still one code.
  const code = shown && !ONLY_A_CODE.test(bare) ? shown.replace(/-/g, '') : bare;
  if (code.length > MAX_CODE_LENGTH) return { kind: 'tooLong' };
  return code ? { kind: 'code', code } : { kind: 'nothing' };
}
