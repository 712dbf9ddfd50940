import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';

export async function createServer(pageFolder: string): Promise<FastifyInstance> {
  const server = Fastify();
  await server.register(fastifyStatic, { root: pageFolder });
  return server;
}
