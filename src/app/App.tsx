import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { LoadingPage } from '../features/shared/page/LoadingPage';
import { usePath } from '../features/shared/routing/route';
import type { AppStore } from '../store/createStore';
import { useAppSelector } from '../store/hooks';
import { selectSettings } from '../store/settings';
import { ErrorBoundary } from './ErrorBoundary';
import { Routes } from './Routes';

function Shell(): ReactNode {
  const { theme } = useAppSelector(selectSettings);
  const path = usePath();

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(() => {
    document.documentElement.scrollTo(0, 0);
  }, [path]);

  return (
    <ErrorBoundary place={path}>
      <Suspense fallback={<LoadingPage />}>
        <Routes path={path} />
      </Suspense>
    </ErrorBoundary>
  );
}

export function App({ store }: { store: AppStore }): ReactNode {
  return (
    <Provider store={store}>
      <Shell />
    </Provider>
  );
}
