// Opens what is chosen or dropped on a Minesweeper screen: a board, a position, or replays and saved games.
import { hasMinefieldName, MAX_MINEFIELD_BYTES, parseMinefield, positionText } from '@/formats/minefield';
import { fail, failAt, ok, type Failure, type Problem, type Result } from '@/lib/result';
import type { FieldRules, MineLayout } from '@/rules/minesweeper/types';
import { readFile } from '@/services/files';
import { hasSeenBoard } from '@/services/library/minefields';
import { libraryApi } from '@/store/api/library';
import { inputRefused } from '@/store/game/refusal';
import { paths } from '@/store/routes';
import type { AppThunk } from '@/store/types';
import { startMinefield } from './fieldStart';

/** Starts a game on the mines from a file, as practice if the player has met them before. */
export const playBoard =
  (rules: FieldRules, layout: MineLayout): AppThunk<Promise<void>> =>
  async (dispatch, _, { library }) => {
    const isSeen = await hasSeenBoard(library, { rules, layout });
    dispatch(startMinefield({ rules, dealer: 'fixed', layout, practice: isSeen }));
  };

/** Plays the board in a file, or goes to the position in it. */
const openBoard =
  (file: File): AppThunk<Promise<Result<unknown>>> =>
  async (dispatch, _, { navigate }) => {
    const bytes = await readFile(file, MAX_MINEFIELD_BYTES);
    const board = bytes.ok ? parseMinefield(file.name, bytes.value) : bytes;
    if (!board.ok) return board;
    const { rules, layout, unplayable } = board.value;
    if (layout) return ok(await dispatch(playBoard(rules, layout)));
    const address = paths.position(positionText(board.value));
    return ok(navigate(`${address}?why=${unplayable?.why}&marked=${unplayable?.marked}`));
  };

/** One new game opens. Whatever needs more said goes to Games, which tells what became of each file. */
const importGames =
  (files: File[]): AppThunk<Promise<Result<unknown>>> =>
  async (dispatch, _, { navigate }) => {
    const { data, error } = await dispatch(
      libraryApi.endpoints.importGames.initiate(files, { track: false }),
    );
    if (!data) return { ok: false, error: error as Problem };
    const { adoptions, unstarted, refusals, warnings } = data;
    const isOneGame = adoptions.length === 1 && [unstarted, refusals, warnings].flat().length === 0;
    const opens = isOneGame && adoptions[0].outcome !== 'unchanged';
    return ok(navigate(opens ? paths.game(adoptions[0].id) : paths.games()));
  };

/** The refusal from the reader that the file was meant for. */
function likelierRefusal({ name }: File, asBoard: Failure, asGame: Failure): Failure {
  if (!['not-json', 'not-a-record'].includes(asGame.error.code) || /\.json$/i.test(name)) return asGame;
  if (hasMinefieldName(name) || !['bad-header', 'not-text', 'too-large'].includes(asBoard.error.code))
    return asBoard;
  return fail({ code: 'other-format', why: 'notMinesweeper' });
}

/** A single file is tried as a board, and then as a game. */
const openOne =
  (file: File): AppThunk<Promise<Result<unknown>>> =>
  async (dispatch) => {
    const asBoard = await dispatch(openBoard(file));
    if (asBoard.ok) return asBoard;
    const asGame = await dispatch(importGames([file]));
    return asGame.ok
      ? asGame
      : failAt({ kind: 'file', name: file.name }, likelierRefusal(file, asBoard, asGame));
  };

/** A file that cannot be opened leaves the player where they were, with a refusal. */
export const openFiles =
  (files: File[]): AppThunk<Promise<void>> =>
  async (dispatch) => {
    const opened = await dispatch(files.length === 1 ? openOne(files[0]) : importGames(files));
    if (!opened.ok) dispatch(inputRefused(opened.error));
  };
