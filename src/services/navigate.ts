/** Routes live in the fragment, query and all, so that any static host serves them. wouter would move the query out. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, '', `#${to}`);
  else history.pushState(null, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
