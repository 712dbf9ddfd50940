import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SERVER_MARK } from '@/formats/api/client';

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
    throw new Error(`There is no built page in ${folder}. Run "npm run build".`);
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
