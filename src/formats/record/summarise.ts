import { cellCount, columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { rulesKey } from '@/rules/battleship/fleetRules';
import { enemyOf } from '@/rules/battleship/players';
import { baseOf, PRESET_NAMES, PRESETS } from '@/rules/battleship/presets';
import { shipsAfloat, shotsBy, winnerOf } from '@/rules/battleship/standing';
import type { Rules, Seat } from '@/rules/battleship/types';
import { cellMarkAt } from '@/rules/minesweeper/gameIndex';
import { comparedAs } from '@/rules/minesweeper/layout';
import { runsBackwards, scoreOf, statusOf, timeAt } from '@/rules/minesweeper/standing';
import { isAbandoned } from './record';
import { IMPORTED_MODES } from './schema';
import type {
  CheckedBattleship,
  CheckedMinesweeper,
  CheckedRecord,
  GameLabel,
  GameRecord,
  GameSummary,
  MinesweeperRecord,
  Thumbnail,
  Variant,
} from './types';

const MAX_THUMBNAIL_SIDE = 16;

/** In order of importance: where cells are merged, the later mark shows. */
const MARKS = '.ox';

/** `markOf` gives 0 for an untouched cell, 1 for a miss or an open cell, and 2 for a hit or a flag. */
function makeThumbnail(board: Size, markOf: (cell: Cell) => number): Thumbnail {
  const scale = Math.ceil(Math.max(board.width, board.height) / MAX_THUMBNAIL_SIDE);
  const width = Math.ceil(board.width / scale);
  const height = Math.ceil(board.height / scale);
  const marks = new Array<number>(width * height).fill(0);
  for (let cell = 0; cell < cellCount(board); cell++) {
    const merged = Math.floor(rowOf(board, cell) / scale) * width + Math.floor(columnOf(board, cell) / scale);
    marks[merged] = Math.max(marks[merged], markOf(cell));
  }
  return { width, height, marks: marks.map((mark) => MARKS[mark]).join('') };
}

export function battleshipVariant(rules: Rules): Variant & { kind: 'battleship' } {
  const { width, height, salvo } = rules;
  const preset = PRESET_NAMES.find((name) => rulesKey(PRESETS[name]) === rulesKey(rules));
  if (preset) return { kind: 'battleship', preset };
  const base = baseOf(rules);
  return { kind: 'battleship', preset: null, width, height, salvo, ...(base !== 'custom' && { base }) };
}

export const minefieldVariant = ({
  rules: { width, height, mines },
  dealer,
  imported,
}: Pick<MinesweeperRecord, 'rules' | 'dealer' | 'imported'>): Variant => ({
  kind: 'minesweeper',
  width,
  height,
  mines,
  dealer: comparedAs({ dealer, imported }),
  ...(imported && { imported }),
});

/** The same for two variants exactly when their scores can be compared. */
export const variantKey = (variant: Variant): string => JSON.stringify(variant, Object.keys(variant).sort());

/** Version 2 kept an imported replay's mode only in a title that it made up, in these words. */
const MADE_UP_TITLE =
  /^Minesweeper, (?:Beginner|Intermediate|Expert|\d+×\d+ with \d+ mines?)(?: no-guess| from a file)?, imported \((.+)\)$/;

function modeInTitle({ title, imported }: MinesweeperRecord): MinesweeperRecord['importedMode'] {
  const words = imported && title?.match(MADE_UP_TITLE)?.[1];
  return IMPORTED_MODES.find((mode) => mode.replaceAll('-', ' ') === words);
}

export function labelOf(record: GameRecord): GameLabel {
  const { title } = record;
  if (record.kind === 'minesweeper') {
    const titleMode = modeInTitle(record);
    const importedMode = titleMode ?? record.importedMode;
    return {
      title: titleMode ? null : title,
      mode: 'solo',
      rules: minefieldVariant(record),
      ...(importedMode && { importedMode }),
    };
  }
  const { mode, seats, daily, challenge } = record;
  return {
    title,
    mode,
    rules: battleshipVariant(record.rules),
    teams: seats.map(({ name, level }) => ({ name, ...(level && { level }) })),
    ...(daily && { daily }),
    ...(challenge && { challenger: challenge.name }),
  };
}

/** Whose result, score and accuracy a summary gives: the keeper's, or the winner's of two on one device. */
export const playerSeatOf = ({ record, game }: CheckedBattleship): Seat =>
  record.mode === 'hotseat' ? (winnerOf(game) ?? 0) : (record.ownSeat ?? 0);

function summariseBattleship(checked: CheckedBattleship): GameSummary {
  const { record, game } = checked;
  const { id, kind, mode, seats, createdAt, practice, hinted, timedOut, guess } = record;
  const { level } = seats[1];
  const winner = winnerOf(game);
  const player = playerSeatOf(checked);
  const { firedAt } = game.waters[enemyOf(player)];
  return {
    id,
    kind,
    ...labelOf(record),
    ...(level && { level }),
    ...(guess && { guess }),
    createdAt,
    playedAt: record.moves.at(-1)?.time ?? createdAt,
    status: winner === null ? 'playing' : winner === player ? 'won' : 'lost',
    ...(winner !== null && mode !== 'solo' && { winner }),
    moveCount: record.moves.length,
    score: shotsBy(game, player),
    cleared: shipsAfloat(game, enemyOf(player)) === 0,
    practice,
    hinted,
    ...(timedOut && { timedOut }),
    thumbnail: makeThumbnail(record.rules, (cell) =>
      firedAt[cell] === NEVER ? 0 : game.shots[firedAt[cell] - 1].outcome === 'miss' ? 1 : 2,
    ),
  };
}

function summariseMinesweeper({ record, game }: CheckedMinesweeper): GameSummary {
  const { id, kind, createdAt, practice, hinted, moves } = record;
  const status = statusOf(game);
  const abandoned = status === 'playing' && isAbandoned(record);
  const movedAt = moves.at(-1)?.time ?? createdAt;
  return {
    id,
    kind,
    ...labelOf(record),
    createdAt,
    playedAt: abandoned ? Math.max(movedAt, record.abandonedAt ?? 0) : movedAt,
    status,
    moveCount: moves.length,
    score: timeAt(game),
    cleared: status === 'won',
    practice: practice || runsBackwards(record),
    hinted,
    ...(abandoned && { abandoned, hasOpened: game.opened.length > 0 }),
    ...(status === 'won' &&
      game.layout && {
        threeBV: scoreOf(game).threeBV,
        flagless: moves.every(({ action }) => action !== 'flag'),
      }),
    thumbnail: makeThumbnail(game.rules, (cell) =>
      cellMarkAt(game, cell) === 'flag' ? 2 : Number(game.openedAt[cell] !== NEVER),
    ),
  };
}

export function summarise(checked: CheckedRecord): GameSummary {
  const { shared } = checked.record;
  switch (checked.kind) {
    case 'battleship':
      return { ...summariseBattleship(checked), ...(shared && { shared }) };
    case 'minesweeper':
      return { ...summariseMinesweeper(checked), ...(shared && { shared }) };
  }
}

/** Whether there is more to play. A replay that was imported unfinished stays as it is. */
export const isPlayable = ({ status, rules }: GameSummary): boolean =>
  status === 'playing' && !(rules.kind === 'minesweeper' && rules.imported);

export const isAssisted = ({ practice, hinted }: GameSummary): boolean => practice || hinted;

/** Whether a game can be a personal best. */
export const setsScore = (game: GameSummary): boolean => game.cleared && !isAssisted(game);

/** Scores compare only within one of these, since each level hides its fleet in its own way. */
export const leagueOf = ({ mode, level, rules }: GameSummary): string =>
  [mode, level, variantKey(rules)].join();
