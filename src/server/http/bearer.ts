import type { FastifyRequest } from 'fastify';
import { hashOf } from '../secrets';

/** The request's token. With none, the empty text, which is nobody's. */
export const bearerOf = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

export const bearerHash = (request: FastifyRequest): string => hashOf(bearerOf(request));
