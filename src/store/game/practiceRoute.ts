import { listenForRoute } from '../routes';
import type { StartListening } from '../types';

/** Rounds and lessons load with the screen, which keeps them out of the first bundle. */
export function listenForPractice(startListening: StartListening): void {
  let isListening = false;
  listenForRoute(startListening, ['practice'], async ({ query }, api) => {
    const { listenForAttempts, runRounds } = await api.pause(
      import(/* webpackChunkName: "practice" */ './practiceRounds'),
    );
    if (!isListening) listenForAttempts(startListening);
    isListening = true;
    await runRounds(api, query.reason ?? '', query.game);
  });
}
