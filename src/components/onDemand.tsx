import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Alert } from './Alert';

const NotFetched = (): ReactNode => (
  <Alert>This part of the page could not be fetched. Check the connection, then reload.</Alert>
);

/** A part of a screen whose code is fetched when it is first shown. If that fails, the rest carries on. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Part = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => NotFetched) }));
  return function OnDemand(props) {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
