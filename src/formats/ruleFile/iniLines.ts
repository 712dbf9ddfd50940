import { fail, failAt, ok, type Result } from '@/lib/result';
import { isBoardKey, isFleetKey, isShipKey } from './vocabulary';

/** One thing that a file says, without its comment. A heading has a key and no value. */
export interface Statement {
  line: number;
  text: string;
  key: string;
  value: string;
  heading: boolean;
}

const MAX_LINE_LENGTH = 1000;
const MAX_STATEMENTS = 5000;

export const LINE_BREAK = /\r\n|[\r\n\u0085\u2028\u2029]/;

const COMMENT_LINE = /^(?:[#;%!]|\/\/|--|rem\b|'[^']*$|[-=*_~ ]*$)/i;

const FULL_WIDTH_MARKS = /[：＝，；]/g;

/** Runs of white space become one space, except inside quotes. */
function tidyLine(raw: string): string {
  const tidyPiece = (piece: string, index: number): string =>
    index % 2 === 1
      ? piece
      : piece.replace(/[\s\u200b\p{Cc}]+/gu, ' ').replace(FULL_WIDTH_MARKS, (mark) => mark.normalize('NFKC'));
  return raw
    .split(/("(?:\\.|[^"\\])*")/s)
    .map(tidyPiece)
    .join('')
    .trim();
}

/** A quoted string, a comment, or any other character. */
const PIECE = /"(?:\\.|[^"\\])*"|(?:\/[/*]| -- (?=\D)).*|./gs;

/** A semicolon may stand for a comma, end a statement, or start a comment. */
function splitAtSemicolons([first, ...rest]: string[]): string[] {
  if (isShipKey(first) || isBoardKey(first)) return [[first, ...rest].join(',')];
  const statements = [first];
  for (const part of rest) {
    const before = statements[statements.length - 1];
    const isComplete = /,\W*\d+ ?$|\d $|\d ?x ?\d/i.test(before);
    if (!isComplete && /^ ?[+-]?[\d.]+ ?$/.test(part)) statements[statements.length - 1] += `,${part}`;
    else if (/[:=].*\d ?$/.test(part) && !before.endsWith(' ')) statements.push(part);
    else break;
  }
  return statements;
}

/** A "#" starts a comment after a number or a space, but not in "Sub #1". */
const startsComment = (before: string, after: string): boolean =>
  /\d ?$/.test(before) || (before.endsWith(' ') && !/^\d/.test(after));

function splitLine(line: string): string[] {
  const parts = [''];
  for (const { 0: piece, index } of line.matchAll(PIECE)) {
    if (piece === '#' && startsComment(line.slice(0, index), line.slice(index + 1))) break;
    if (piece === ';') parts.push('');
    else if (piece.length === 1 || piece.startsWith('"')) parts[parts.length - 1] += piece;
  }
  return splitAtSemicolons(parts)
    .map((text) => text.replace(/^ ?[-*•] |[, ]+$/g, '').trim())
    .filter(Boolean);
}

export function unquote(text: string): string {
  if (!/^(["']).*\1$|^[“‘].*[”’]$/s.test(text)) return text;
  try {
    return String(JSON.parse(text));
  } catch {
    return text.slice(1, -1);
  }
}

function splitStatement(text: string): [key: string, value: string] {
  if (/^\d+ ?[x×] ?\d+$/i.test(text)) return ['board', text];
  const firstWord = /^([^ ,:=|]+(?: \d+(?= ?[:=]))?) ?(?:=>|->|:=|[:=,|]|- )? ?(.*)$/s.exec(text);
  const isAssigned = /^[^,]*[:=]/.test(text);
  if (firstWord && !isAssigned && (isShipKey(firstWord[1]) || isFleetKey(firstWord[1]))) {
    return [firstWord[1], firstWord[2]];
  }
  const [, key = text, value = ''] =
    /^(.*?) ?(?:=>|->|:=|[:=]) ?(.*)$/s.exec(text) ??
    /^(.*?)(?: ?[,|] ?| - | )([(+-]?\d.*)$/s.exec(text) ??
    [];
  return [key, value];
}

const indentOf = (line = ''): number => line.search(/\S|$/);

const withoutBlockComments = (text: string): string =>
  text.replace(/^[ \t]*\/\*[^]*?(?:\*\/|$(?![^]))/gm, (comment) => comment.replace(/.+/g, ''));

/** Splits a file into statements, whatever its line ends, comments and separators. */
export function readStatements(source: string): Result<Statement[]> {
  const lines = withoutBlockComments(source).split(LINE_BREAK);
  const statements: Statement[] = [];
  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    if (raw === '') continue;
    const tidy = raw.length > MAX_LINE_LENGTH ? raw.trim() : tidyLine(raw);
    if (COMMENT_LINE.test(tidy)) continue;
    if (tidy.length > MAX_LINE_LENGTH) {
      return fail({ code: 'line-too-long', line, most: MAX_LINE_LENGTH });
    }
    for (const text of splitLine(tidy)) {
      const section = /^\[+ ?(.*?) ?\]+$/.exec(text)?.[1];
      const [key, value] = section === undefined ? splitStatement(text) : [section, ''];
      const opensBlock = isFleetKey(key) || indentOf(lines[index + 1]) > indentOf(raw);
      const standsAlone = key === text && (isBoardKey(key) || isShipKey(key));
      const heading = section !== undefined || (value === '' && (opensBlock || standsAlone));
      statements.push({ line, text, key: unquote(key), value, heading });
    }
    if (statements.length > MAX_STATEMENTS) {
      return failAt({ kind: 'line', number: line }, fail({ code: 'too-many-lines', most: MAX_STATEMENTS }));
    }
  }
  return ok(statements);
}
