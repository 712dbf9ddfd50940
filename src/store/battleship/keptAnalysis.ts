// Storage holds the analysis board, so that it outlasts a reload and every tab shows the same one.
import { isAnyOf } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { makePosition, parsePosition } from '@/formats/position';
import type { RouteModule } from '@/store/routes';
import type { ListenerApi } from '@/store/types';
import { analysisLoaded, analysisRulesChanged, markUndone, positionSet } from './analysis';
import { markRemoved, shotMarked } from './events';

const POSITION_KEY = 'analysis';
const EARLIER_KEY = 'analysis.earlier';

const earlierSchema = z.catch(z.array(z.object({ text: z.string(), marksLeft: z.number() })), []);

async function keepBoard({
  dispatch,
  getState,
  take,
  signal,
  extra: { localValues },
}: ListenerApi): Promise<never> {
  function load(): void {
    const stored = parsePosition(String(localValues.read(POSITION_KEY)));
    const earlier = earlierSchema.parse(localValues.read(EARLIER_KEY)).flatMap(({ text, marksLeft }) => {
      const position = parsePosition(text);
      return position.ok ? { position: position.value, marksLeft } : [];
    });
    dispatch(
      analysisLoaded({
        position: stored.ok ? stored.value : { rules: getState().settings.rules, reports: [] },
        earlier,
      }),
    );
  }
  load();
  localValues.watch(POSITION_KEY, load, signal);
  localValues.watch(EARLIER_KEY, load, signal);
  for (;;) {
    await take(isAnyOf(positionSet, analysisRulesChanged, shotMarked, markRemoved, markUndone));
    const { position, earlier } = getState().analysis;
    localValues.write(
      EARLIER_KEY,
      earlier.map(({ position, marksLeft }) => ({ text: makePosition(position), marksLeft })),
    );
    localValues.write(POSITION_KEY, makePosition(position!));
  }
}

export const analysisRoute: RouteModule = { open: (_, api) => keepBoard(api) };
