import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Alert } from './Alert';
import { bringIntoView } from './input/focus';

const NotFetched = (): ReactNode => (
  <div ref={bringIntoView}>
    <Alert>This part of the page could not be fetched. Check the connection, then reload.</Alert>
  </div>
);

const fetchers: (() => Promise<unknown>)[] = [];

/**
 * A part of a screen whose code is no part of the first board. Unlike React's `lazy`, it shows at once if it was
 * fetched ahead, and a failure leaves the rest of the screen working and is tried again next time.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = null,
): (props: Props) => ReactNode {
  let fetched: ComponentType<Props> | undefined;
  const fetchPart = (): Promise<ComponentType<Props>> =>
    load().then(
      (part) => (fetched = part),
      () => NotFetched,
    );
  fetchers.push(fetchPart);

  return function OnDemand(props) {
    const [Part, setPart] = useState(() => fetched);
    useEffect(() => {
      if (!Part) void fetchPart().then((part) => setPart(() => part));
    }, [Part]);
    return Part ? <Part {...props} /> : meanwhile;
  };
}

/** So that a game can be played to its end if the connection drops. A part may bring more parts with it. */
export async function fetchPartsAhead(): Promise<void> {
  for (const fetchPart of fetchers) await fetchPart();
}
