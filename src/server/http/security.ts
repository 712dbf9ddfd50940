import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { ServerSettings } from '@/server/settings';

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
  const forDevTools = settings.allowsEval ? ["'unsafe-eval'"] : [];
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
