import type { FastifyRequest } from 'fastify';
import { isLoopback } from '@/formats/api/client';
import { httpAddress, isWildcard, networkHosts, type ServerSettings } from '@/server/settings';
import { ENGLISH } from '@/words/languages';

/** Where a friend can reach this server, or `null` if nowhere. */
function addressForFriends({ publicUrl, host }: ServerSettings, request: FastifyRequest): string | null {
  if (publicUrl) return publicUrl;
  if (!isLoopback(request.hostname)) return `${request.protocol}://${request.host}/`;
  // The host is playing on the server's own computer, under a name that means nothing to the friend.
  const [outside] = isWildcard(host) ? networkHosts() : [host];
  return outside && !isLoopback(outside) ? httpAddress(outside, request.socket.localPort ?? 0) : null;
}

/** The route is in the fragment, which a browser does not send, so no log or link preview sees a code in it. */
export function linkTo(
  settings: ServerSettings,
  request: FastifyRequest,
  route: string,
): { link: string; notice: string | null } {
  const address = addressForFriends(settings, request);
  return {
    link: `${address ?? `${request.protocol}://${request.host}/`}#/${route}`,
    notice: address ? null : ENGLISH.say('invitation.thisComputerOnly'),
  };
}
