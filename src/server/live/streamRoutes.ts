import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import type * as z from 'zod';
import { replies } from '@/server/http/openApi';
import { seatHashOf } from '@/server/secrets';
import { eventStream, webSocket, type Outlet } from './streams';
import type { Watch } from './watch';

interface Admitted {
  key: string;
  seat: number;
}

interface Followed<Params> {
  path: string;
  /** The name of its server-sent events, and what each holds. */
  event: string;
  data: z.ZodType;
  schema: FastifySchema & { params: z.ZodType<Params> };
  /** What the caller will follow, and from which seat. It throws a refusal. */
  admit(params: Params, secretHash: string): Promise<Admitted>;
}

/**
 * Adds `/events`, and `/socket` with the same events for a page: a browser allows one host only six streams over
 * HTTP/1.1, but hundreds of sockets.
 */
export function addStreamRoutes<Params>(
  api: FastifyInstance,
  watch: Watch,
  { path, event, data, schema, admit }: Followed<Params>,
): void {
  async function preHandler(request: FastifyRequest): Promise<void> {
    const admitted = await admit(request.params as Params, seatHashOf(request));
    watch.streams.checkRoom(admitted.key, admitted.seat);
    request.setDecorator('admitted', admitted);
  }

  function open(request: FastifyRequest, outlet: Outlet): void {
    const { key, seat } = request.getDecorator<Admitted>('admitted');
    watch.streams.open(key, { outlet, seat, secretHash: seatHashOf(request) });
    for (const each of watch.watched) void each.refresh(key);
  }

  const response = replies(200, {
    description: 'A stream.',
    content: { 'text/event-stream': { schema: data } },
  });
  api.get(
    `${path}/events`,
    { exposeHeadRoute: false, schema: { ...schema, response } },
    async (request, reply) => {
      await preHandler(request);
      open(request, eventStream(reply.hijack().raw, event));
    },
  );
  api.get(
    `${path}/socket`,
    { websocket: true, schema: { params: schema.params }, preHandler },
    (socket, request) => open(request, webSocket(socket)),
  );
}
