import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { isLoopback } from '../../lib/hosts';
import { Refusal } from '../refusal';
import type { ServerSettings } from '../settings';

const SELF = "'self'";
const NONE = "'none'";

/** Nothing is upgraded to HTTPS: a home network has none. */
const POLICY = {
  defaultSrc: [SELF],
  // Ships and marks are positioned by style attributes, and both API readers inject their styles.
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'data:', 'blob:'],
  // Redoc makes its search worker from a blob.
  workerSrc: [SELF, 'blob:'],
  objectSrc: [NONE],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
};

/** `inlineScripts` are the hashes of the only inline scripts that may run. */
export function addSecurityHeaders(
  server: FastifyInstance,
  settings: ServerSettings,
  inlineScripts: string[],
): void {
  const https = settings.publicUrl?.startsWith('https:') ?? false;
  // The Dispatcher of Redux DevTools evaluates what is typed into it. That is allowed only on one's own computer.
  const forDevTools = settings.localOnly ? ["'unsafe-eval'"] : [];
  // Not Fastify's plugin for helmet, which parses these options again for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { ...POLICY, scriptSrc: [SELF, ...inlineScripts, ...forDevTools] },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: https && { includeSubDomains: false },
    // Over plain HTTP, browsers ignore these two and complain of them in the console.
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  });
  server.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}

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
