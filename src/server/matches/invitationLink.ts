import type { FastifyRequest } from 'fastify';
import type { Invitation } from '../../formats/api/matches';
import { httpAddress, isLoopback, isWildcard, networkHosts } from '../addresses';
import type { Settings } from '../settings';

const LOOPBACK_NOTICE =
  'This server listens only on its own computer, so the link will not work on another device. ' +
  'To let a friend on your network in, restart it with HOST=0.0.0.0. Behind a proxy, set PUBLIC_URL.';

/** Where a friend can reach this server, or `null` if nowhere. */
function addressForFriends({ publicUrl, host }: Settings, request: FastifyRequest): string | null {
  if (publicUrl) return publicUrl;
  if (!isLoopback(request.hostname)) return `${request.protocol}://${request.host}/`;
  // The host is playing on the server's own computer, under a name that means nothing to the friend.
  const [outside] = isWildcard(host) ? networkHosts() : [host];
  return outside && !isLoopback(outside) ? httpAddress(outside, request.socket.localPort ?? 0) : null;
}

/** The code is in the fragment, which a browser does not send, so no log or link preview sees it. */
export function invitationLink(
  settings: Settings,
  request: FastifyRequest,
  id: string,
  code: string,
): Pick<Invitation, 'link' | 'notice'> {
  const address = addressForFriends(settings, request);
  return {
    link: `${address ?? `${request.protocol}://${request.host}/`}#/join/${id}/${code}`,
    notice: address ? null : LOOPBACK_NOTICE,
  };
}
