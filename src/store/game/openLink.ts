import type { Link } from '../../formats/link/link';
import type { AppThunk } from '../types';
import { openRecord } from './openRecord';
import { scrubbed } from './replay';
import { linkOpened } from './saving';
import { selectGameId } from './timeline';

/** Shows a link's replay at its step, without saving it. */
export const openLink =
  ({ checked, step }: Link): AppThunk =>
  (dispatch, getState) => {
    const { id } = checked.record;
    dispatch(linkOpened({ id }));
    if (selectGameId(getState()) !== id) dispatch(openRecord(checked));
    if (step !== null) dispatch(scrubbed(step));
  };
