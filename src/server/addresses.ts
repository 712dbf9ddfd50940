import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

export const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const httpAddress = (host: string, port: number): string =>
  `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}/`;

/** This computer's addresses on its networks. */
export const networkHosts = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
