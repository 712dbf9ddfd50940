import { listenForRoute } from '../routes';
import type { StartListening } from '../types';

/** Reading and editing load with the screen, which keeps them out of the first bundle. */
export function listenForPositions(startListening: StartListening): void {
  let isListening = false;
  listenForRoute(startListening, ['position'], async ({ subject }, { dispatch, pause }) => {
    const { listenForEdits, openPosition } = await pause(
      import(/* webpackChunkName: "position" */ './editedPosition'),
    );
    if (!isListening) listenForEdits(startListening);
    isListening = true;
    if (subject) dispatch(openPosition(subject));
  });
}
