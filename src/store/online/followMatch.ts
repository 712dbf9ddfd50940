import type { MatchView } from '../../formats/api/matches';
import { ok, type Result } from '../../lib/result';
import { moveCount } from '../../rules/battleship/standing';
import { mayPass } from '../../services/api/http';
import { enemyIn, type MatchesApi } from '../../services/api/matchesApi';
import { pauseAfter } from '../../services/api/retry';
import { targetsMarked } from '../battleship/aim';
import { teamRenamed } from '../battleship/board';
import { fleetDeployed, playerResigned, shotFired } from '../battleship/events';
import { selectOwnDraft } from '../battleship/view';
import { inputRefused } from '../game/refusal';
import { screenListener } from '../screenListeners';
import type { AppThunk } from '../types';
import { askUntilAnswered, listenUntil, noteConnection, withServer } from './serverThunks';
import { showMatch } from './showMatch';

/** A shot that takes longer than this is shown as aimed, so that the tap is seen to have counted. */
const SLOW_SHOT_MS = 200;

/** A name is sent once its typing pauses for this long. */
const TYPING_PAUSE_MS = 400;

/** The stream or the next reply says more about these than a message could. */
const SELF_EXPLANATORY = ['stale-move', 'game-over', 'fleet-placed'];

type Hear = (view: MatchView) => void;

/** Replies and events come in either order, and most hold only the newest shots. This joins them up. */
const hearing =
  (matches: MatchesApi, signal: AbortSignal): AppThunk<Hear> =>
  (dispatch) => {
    let known: MatchView | undefined;
    return (view) => {
      const earlier = known?.shots ?? [];
      if (signal.aborted || view.revision < (known?.revision ?? 0) || view.from > earlier.length) return;
      if (!known || view.phase !== known.phase || enemyIn(view) !== enemyIn(known)) {
        matches.amend(view.id, { enemy: enemyIn(view), ...(view.phase === 'over' && { standing: 'over' }) });
      }
      const draft = known ? undefined : matches.notes().find(({ id }) => id === view.id)?.draft;
      known = { ...view, from: 0, shots: earlier.slice(0, view.from).concat(view.shots) };
      dispatch(showMatch(known, draft));
    };
  };

/** The player's actions change little or nothing in the store by themselves. These send them to the server. */
const sendActions =
  (matches: MatchesApi, id: string, hear: Hear, signal: AbortSignal): AppThunk =>
  (dispatch, getState) => {
    let firing = false;

    async function send(request: () => Promise<Result<MatchView>>): Promise<void> {
      const reply = await dispatch(askUntilAnswered(request, signal));
      if (signal.aborted) return;
      if (reply.ok) hear(reply.value);
      else if (!SELF_EXPLANATORY.includes(reply.error.code)) dispatch(inputRefused(reply.error));
    }

    function sendFleet(): void {
      const { board, fleet, online } = getState();
      const layout = board.id === id && fleet.layouts[board.ownSeat ?? 0];
      if (layout && online.match?.phase !== 'playing' && online.match?.phase !== 'over') {
        void send(() => matches.place(id, layout));
      }
    }

    let aimed: string[] = [];
    const showAim = (): void => void (signal.aborted || dispatch(targetsMarked(aimed)));
    async function sendShot({ payload: { cells } }: ReturnType<typeof shotFired>): Promise<void> {
      if (getState().refusal) return;
      if (firing) return showAim();
      [firing, aimed] = [true, [...cells]];
      const after = moveCount(getState());
      const slow = setTimeout(showAim, SLOW_SHOT_MS);
      await send(() => matches.fire(id, after, cells));
      clearTimeout(slow);
      [firing, aimed] = [false, []];
      if (getState().aim.targets[0] === cells[0]) showAim();
    }

    dispatch(
      listenUntil(signal, [
        screenListener({ actionCreator: shotFired, effect: sendShot }),
        screenListener({ actionCreator: fleetDeployed, effect: sendFleet }),
        screenListener({ actionCreator: playerResigned, effect: () => send(() => matches.resign(id)) }),
        screenListener({
          actionCreator: teamRenamed,
          effect: async ({ payload: { name, reported } }, { cancelActiveListeners, delay }) => {
            if (reported) return;
            cancelActiveListeners();
            await delay(TYPING_PAUSE_MS);
            await send(() => matches.rename(id, name));
          },
        }),
        screenListener({
          predicate: (_, state, before) =>
            state.board.id === id && state.fleet.drafts !== before.fleet.drafts,
          effect: () => matches.amend(id, { draft: selectOwnDraft(getState()) ?? undefined }),
        }),
      ]),
    );
    // The player may have left before a placed fleet got through.
    sendFleet();
  };

/** Plays a match live, through any dropped connection, until the signal aborts or the server refuses the seat. */
export const followMatch =
  (id: string, signal: AbortSignal): AppThunk<Promise<Result<unknown>>> =>
  (dispatch) =>
    dispatch(
      withServer(async ({ matches }) => {
        const hear = dispatch(hearing(matches, signal));
        dispatch(sendActions(matches, id, hear, signal));
        for (let failures = 0; !signal.aborted; failures++) {
          const ended = await matches.listen(
            id,
            (view) => {
              failures = 0;
              dispatch(noteConnection(true));
              hear(view);
            },
            signal,
          );
          if (ended.error.code === 'not-found') matches.amend(id, { standing: 'over' });
          if (!mayPass(ended)) return ended;
          if (!signal.aborted) dispatch(noteConnection(false));
          await pauseAfter(failures, signal);
        }
        return ok(null);
      }),
    );
