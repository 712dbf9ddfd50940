import { Component, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { Button } from '@/components/Button';
import { CloseOnBack } from '@/components/Dialog';
import { useKeptFocus } from '@/components/input/focus';
import { useFreshPresses } from '@/components/input/freshPress';
import { useSay } from '@/components/Words';
import { QueueNotice } from '@/features/battleship/match/QueueNotice';
import { InLanguage } from '@/features/shared/page/language';
import { LoadingPage, ProblemPage } from '@/features/shared/page/Page';
import { useAddress } from '@/features/shared/routing/routing';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { closeOnBack, watchAddress, watchDialogHistory } from '@/services/navigate';
import type { AppStore } from '@/store/createStore';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { routeOpened } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import { Routes } from './Routes';
import { UpdateNotice } from './UpdateNotice';

function CrashPage({ error }: { error: Error }): ReactNode {
  const say = useSay();
  const failedToLoad = /chunk/i.test(`${error.name} ${error.message}`);
  const message = failedToLoad ? say('crash.notFetched') : say('crash.fault', { fault: error.message });
  return (
    <ProblemPage title={say('crash.title')} message={message}>
      <Button onClick={() => location.reload()}>{say('crash.reload')}</Button>
      <ExportButton label={say('crash.export')} />
    </ProblemPage>
  );
}

interface Props {
  /** Going somewhere else clears the error. */
  place: string;
  children: ReactNode;
}

interface State {
  error: Error | null;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: unknown): State {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidUpdate({ place }: Props, { error }: State): void {
    if (error && place !== this.props.place) this.setState({ error: null });
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <CrashPage error={error} /> : this.props.children;
  }
}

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
      <QueueNotice />
      <UpdateNotice />
    </>
  );
}

export function App({ store }: { store: AppStore }): ReactNode {
  return (
    <Provider store={store}>
      <InLanguage>
        <CloseOnBack value={closeOnBack}>
          <Shell />
        </CloseOnBack>
      </InLanguage>
    </Provider>
  );
}
