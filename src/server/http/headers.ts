import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings';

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
export async function addSecurityHeaders(
  server: FastifyInstance,
  { publicUrl }: Settings,
  inlineScripts: string[],
): Promise<void> {
  const https = publicUrl?.startsWith('https:') ?? false;
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { ...POLICY, scriptSrc: [SELF, ...inlineScripts] },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: https && { includeSubDomains: false },
    // Over plain HTTP, browsers ignore these two and complain of them in the console.
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  });
}
