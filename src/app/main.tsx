import '@/styles/global.less';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { steadyNow } from '@/lib/dates';
import { freshId, freshSeed } from '@/lib/random';
import { connectToServer, whenInUse } from '@/services/api/connect';
import { download } from '@/services/files';
import { createLibrary } from '@/services/library/createLibrary';
import { openLibrary } from '@/services/library/openLibrary';
import { localValues } from '@/services/localValues';
import { navigate } from '@/services/navigate';
import { workOffline } from '@/services/offline';
import { playSound } from '@/services/sounds';
import { syncGames } from '@/store/account';
import { createStore } from '@/store/createStore';
import { App } from './App';

function start(): void {
  const store = createStore({
    engine: async (...task) => (await import('@/services/engine/pageEngine')).pageEngine(...task),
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

  // In a browser that is too old, index.html has put a sentence in its place.
  const root = document.getElementById('root');
  // As a transition, React draws the first screen in short steps that leave a slow phone free between them.
  if (root) startTransition(() => createRoot(root).render(<App store={store} />));

  whenInUse(() => store.dispatch(syncGames()));
}

// In a task of its own, since loading the modules is a long one already.
setTimeout(start);

if (process.env.NODE_ENV === 'production') workOffline();
