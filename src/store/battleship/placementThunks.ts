import { createUnguessableRandom } from '../../lib/random';
import type { Result } from '../../lib/result';
import { randomLayout } from '../../rules/battleship/randomLayout';
import type { Draft, Layout, Seat } from '../../rules/battleship/types';
import type { AppThunk } from '../types';
import { fleetArranged } from './events';
import { selectRules } from './gameSelectors';

/** The action carries the layout and not the seed, so that an exported log outlives the generator. */
export const arrangeAtRandom =
  (seat: Seat, kept: Draft): AppThunk<Result<Layout>> =>
  (dispatch, getState, { freshSeed }) => {
    const layout = randomLayout(selectRules(getState()), createUnguessableRandom(freshSeed), kept);
    if (layout.ok) dispatch(fleetArranged({ seat, draft: layout.value }));
    return layout;
  };
