import { useDroppedFile } from '../../../components/useDroppedFile';
import { MAX_MINEFIELD_BYTES, parseMinefield, positionText } from '../../../formats/minefield';
import type { Problem } from '../../../lib/result';
import { readFile } from '../../../services/files';
import { navigate } from '../../../services/navigate';
import { useAppDispatch } from '../../../store/hooks';
import { playBoard } from '../../../store/minesweeper/fileBoard';
import { paths } from '../../../store/routes';
import { useImport } from '../../shared/share/useImport';

/** Plays the board in a file, or goes to the position in it. Any other file gives its problem. */
export function useOpenBoard(): (file: File) => Promise<Problem | void> {
  const dispatch = useAppDispatch();
  return async (file) => {
    const bytes = await readFile(file, MAX_MINEFIELD_BYTES);
    const board = bytes.ok ? parseMinefield(file.name, bytes.value) : bytes;
    if (!board.ok) return board.error;
    const { rules, layout, unplayable } = board.value;
    if (layout) return void dispatch(playBoard(rules, layout));
    navigate(
      `${paths.position(positionText(board.value))}?why=${unplayable?.why}&marked=${unplayable?.marked}`,
    );
  };
}

/** For a screen with no place of its own for a refusal. Games shows the last one. */
export function useDroppedFields(): void {
  const [openBoard, importGames] = [useOpenBoard(), useImport()];
  useDroppedFile(async (...files) => {
    const isBoard = files.length === 1 && !(await openBoard(files[0]));
    if (!isBoard && (await importGames(files))) navigate(paths.games());
  });
}
