import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';

/** Only JSON, which another site's page cannot send without asking first. An empty body counts as none. */
export function acceptOnlyJson(api: FastifyInstance): void {
  const parse = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null, undefined);
    parse(request, text, (error, body) =>
      error ? done(new Refusal('bad-request', 'The body is not valid JSON.')) : done(null, body),
    );
  });
}
