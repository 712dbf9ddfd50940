import { listenForRoute } from '../routes';
import type { StartListening } from '../types';

/** Rounds and lessons load with the screen, which keeps them out of the first bundle. */
export function listenForPractice(startListening: StartListening): void {
  listenForRoute(startListening, ['practice'], async ({ query }, api) => {
    const { runRounds } = await api.pause(import(/* webpackChunkName: "practice" */ './practiceRounds'));
    await runRounds(api, query.reason ?? '', query.game);
  });
}
