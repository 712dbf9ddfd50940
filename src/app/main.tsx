import '@/styles/global.less';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { steadyNow } from '@/lib/dates';
import { freshId, freshSeed } from '@/lib/random';
import { connectToServer, whenInUse } from '@/services/api/connect';
import { pageEngine, startEngine } from '@/services/engine/pageEngine';
import { download } from '@/services/files';
import { createLibrary } from '@/services/library/createLibrary';
import { openLibrary } from '@/services/library/openLibrary';
import { localValues } from '@/services/localValues';
import { navigate } from '@/services/navigate';
import { workOffline } from '@/services/offline';
import { playSound } from '@/services/sounds';
import { createStore } from '@/store/createStore';
import { selectIsGameOpen } from '@/store/game/screen';
import { syncGames } from '@/store/sync';
import { App } from './App';

const store = createStore({
  engine: pageEngine,
  localValues,
  library: openLibrary(createLibrary(localValues)),
  download,
  server: connectToServer(),
  navigate,
  playSound,
  now: Date.now,
  steadyNow,
  freshId,
  freshSeed,
});

// The engine's worker is fetched as the first game opens, since the connection may be gone when it is needed.
const stopWatching = store.subscribe(() => {
  if (!selectIsGameOpen(store.getState())) return;
  stopWatching();
  startEngine();
});

whenInUse(() => store.dispatch(syncGames()));

if (process.env.NODE_ENV === 'production') workOffline();

// In a browser that is too old, index.html has put a sentence in its place.
const root = document.getElementById('root');
// As a transition, the first screen is drawn in short steps that leave a slow phone free between them.
if (root) startTransition(() => createRoot(root).render(<App store={store} />));
