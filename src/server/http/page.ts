import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SERVER_MARK } from '@/formats/api/client';
import type { ServerSettings } from '@/server/settings';
import { say } from '@/words/en/server';

/** The build puts a hash of its content in each asset's name. */
const HASHED = /[\\/]assets[\\/][^\\/]+$/;
const FOR_GOOD = 'public, max-age=31536000, immutable';

interface BuiltPage {
  folder: string;
  html: string;
  /** As a content security policy names them. */
  inlineScripts: string[];
}

/** Marks the page as having a server, so that on a static host it need not ask and fail. */
export async function readPage(folder: string): Promise<BuiltPage> {
  const built = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
    throw new Error(say('start.noPage', { folder }));
  });
  return {
    folder,
    html: built.replace('<title>', `<meta name="${SERVER_MARK}" content="api/"><title>`),
    inlineScripts: [...built.matchAll(/<script>(.*?)<\/script>/gs)].map(
      ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    ),
  };
}

const PREVIEW = /content="?preview\.jpg"?/;

/** Chat apps fetch a link's picture only from a whole address, which the build cannot know. */
function withPreviewAt(html: string, base: string): string {
  if (!URL.canParse(base)) return html;
  const { origin, pathname } = new URL('preview.jpg', base);
  // A URL's host may hold a quote or an ampersand, and this one may have come from a request.
  const address = (origin + pathname).replace(/["&]/g, encodeURIComponent);
  return html.replace(PREVIEW, () => `content="${address}"`);
}

export async function servePage(
  server: FastifyInstance,
  { folder, html }: BuiltPage,
  publicUrl: string | null,
): Promise<void> {
  await server.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) =>
      void reply.header('cache-control', HASHED.test(path) ? FOR_GOOD : 'no-cache'),
  });
  for (const path of ['/', '/index.html']) {
    server.get(path, { schema: { hide: true } }, ({ protocol, host }, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(withPreviewAt(html, publicUrl ?? `${protocol}://${host}/`)),
    );
  }
}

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
  // Not Fastify's plugin for helmet, which parses these options again for every request.
  const setHeaders = helmet({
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
  server.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}
