import { useEffect } from 'react';
import { navigate } from './route';

/** Replaces the current route, so that Back does not return to it. */
export function Redirect({ to }: { to: string }): null {
  useEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}
