import { useMemo, useSyncExternalStore } from 'react';
import { matchRoute, useRouter, type Parser } from 'wouter';
import { currentPath, onAddressChange } from '@/services/navigate';
import { ROUTE_PATTERNS, type Route, type RouteName } from '@/store/routes';

interface Address {
  path: string;
  route: Route;
  /** An invitation's code, which must stay out of the store. */
  code: string;
}

export const hrefOf = (path: string): string => `#${path}`;

function addressAt(parser: Parser, fragment: string): Address {
  const [path, search] = fragment.split(/\?(.*)/);
  const query = Object.fromEntries(new URLSearchParams(search));
  for (const [name, pattern] of Object.entries(ROUTE_PATTERNS)) {
    const [matches, params] = matchRoute<Partial<Record<'subject' | 'code', string>>>(
      parser,
      pattern,
      path,
      true,
    );
    if (matches)
      return {
        path,
        route: { name: name as RouteName, subject: params.subject ?? '', query },
        code: params.code ?? '',
      };
  }
  return { path, route: { name: 'unknown', subject: '', query: {} }, code: '' };
}

export function useAddress(): Address {
  const { parser } = useRouter();
  const fragment = useSyncExternalStore(onAddressChange, currentPath);
  return useMemo(() => addressAt(parser, fragment), [parser, fragment]);
}
