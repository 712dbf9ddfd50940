import type { FastifyRequest } from 'fastify';
import { isLoopback } from '../addresses';
import { Refusal } from '../refusal';

const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

/**
 * Open sign-in is the default only because nobody else can connect. A tunnel, a proxy or a rebound
 * domain name would undo that without the owner knowing, so each is turned away.
 */
export async function refuseOutsiders({ headers }: FastifyRequest): Promise<void> {
  const forwarded = Object.keys(headers).some((name) => FORWARDING.test(name));
  if (!forwarded && isLoopback((headers.host ?? '').replace(/:\d*$/, ''))) return;
  throw new Refusal(
    'local-only',
    `This request ${forwarded ? 'came through a proxy' : 'names another host'}, and this server is set up for ` +
      'its own computer only. To let others in, set PUBLIC_URL to the address that they use, or set SIGN_IN.',
  );
}
