import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

/** For a host name or an address, which may be in the brackets that a URL gives IPv6. */
export const isLoopback = (host: string): boolean =>
  /^(127(\.\d{1,3}){3}|::1|\[::1\]|([\w-]+\.)*localhost)$/i.test(host);

export const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const httpAddress = (host: string, port: number): string =>
  `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}/`;

/** This computer's addresses on its networks. */
export const networkHosts = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
