import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { CloseOnBack } from '@/components/Dialog';
import { useKeptFocus } from '@/components/input/focus';
import { useFreshPresses } from '@/components/input/freshPress';
import { LoadingPage } from '@/features/shared/page/Page';
import { useAddress } from '@/features/shared/routing/routing';
import { closeOnBack, watchDialogHistory } from '@/services/dialogHistory';
import { watchAddress } from '@/services/navigate';
import type { AppStore } from '@/store/createStore';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { routeOpened } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import { ErrorBoundary } from './ErrorBoundary';
import { Routes } from './Routes';
import { UpdateNotice } from './UpdateNotice';

function Shell(): ReactNode {
  const { theme } = useAppSelector(selectSettings);
  const { path, route, code } = useAddress();
  const dispatch = useAppDispatch();
  useFreshPresses();
  useKeptFocus();

  useLayoutEffect(() => watchAddress(), []);
  useLayoutEffect(() => watchDialogHistory(), []);
  // Only the address runs this, never time travel.
  useLayoutEffect(() => void dispatch(routeOpened(route)), [dispatch, route]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  // On leaving a page and not on arriving, which at start-up would force a layout for nothing.
  useLayoutEffect(() => () => document.documentElement.scrollTo(0, 0), [path]);

  return (
    <>
      <ErrorBoundary place={path}>
        <Suspense key={route.name} fallback={<LoadingPage />}>
          <Routes route={route} code={code} />
        </Suspense>
      </ErrorBoundary>
      <UpdateNotice />
    </>
  );
}

export function App({ store }: { store: AppStore }): ReactNode {
  return (
    <Provider store={store}>
      <CloseOnBack value={closeOnBack}>
        <Shell />
      </CloseOnBack>
    </Provider>
  );
}
