import { lazy, Suspense, type ReactNode } from 'react';
import { Alert } from '../../../components/Alert';

// These arrive with the library, after the board is ready to play. If they cannot be fetched, play goes on.

const Unfetched = (): ReactNode => (
  <Alert>This game may not be saved: part of the app could not be fetched.</Alert>
);

const Watch = lazy(() =>
  import(/* webpackChunkName: "library" */ './SavingWatch').catch(() => ({ default: Unfetched })),
);

const Rescue = lazy(() =>
  import(/* webpackChunkName: "library" */ './ExportButton').then(
    ({ ExportButton }) => ({ default: (): ReactNode => <ExportButton label="Export the game" /> }),
    () => ({ default: (): ReactNode => null }),
  ),
);

export const LazySavingWatch = (): ReactNode => (
  <Suspense>
    <Watch />
  </Suspense>
);

export const LazyRescueButton = (): ReactNode => (
  <Suspense>
    <Rescue />
  </Suspense>
);
