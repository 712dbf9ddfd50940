import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import {
  createdRoomSchema,
  joinedSchema,
  newPlayerSchema,
  newRoomSchema,
  playerChangeSchema,
  roomChangeSchema,
  roomEventSchema,
  roomInvitationSchema,
  roomLinksSchema,
  roomSchema,
  type RoomLinks,
} from '@/formats/api/rooms';
import type { ApiRoutes } from '@/server/createServer';
import { tightRate } from '@/server/http/limits';
import { linkTo } from '@/server/http/links';
import { idParamsSchema, noContentSchema, replies } from '@/server/http/openApi';
import { addStreamRoutes } from '@/server/live/streamRoutes';
import { ONLOOKER } from '@/server/live/streams';
import { Refusal } from '@/server/refusal';
import { bearerHash, bearerOf, freshToken, hashOf, hashOfCode } from '@/server/secrets';
import { change, join, playerOf, remove, rename, requireHost, whyClosed } from './decisions';
import { duelOf, invitationOf, listedIn, roomKey, runningRound, watchCodeOf, type Room } from './room';
import { HOST_SEAT, roomView } from './views';

const tags = ['Rooms'];
export const inRoom = { tags, security: [{ room: [] }], params: idParamsSchema };
export const numberSchema = z.coerce.number().int().min(1);

const invited = { ...inRoom, security: [{ invitation: [] }] };
const aboutPlayer = {
  ...inRoom,
  params: idParamsSchema.extend({ player: numberSchema }),
  response: replies(204, noContentSchema),
};

/** Making a room, getting into it, and running it. */
export const roomRoutes: ApiRoutes = async (api, context) => {
  const { settings, watch, matches, rooms } = context;

  function linksOf(request: FastifyRequest, id: string, watchCode: string, hostSecret?: string): RoomLinks {
    const way = (kind: string, code: string): RoomLinks['watch'] & { notice: string | null } => ({
      code,
      ...linkTo(settings, request, `room/${id}/${kind}/${code}`),
    });
    const { code, shortCode } = invitationOf(watchCode);
    return {
      invitation: { ...way('join', code), shortCode },
      watch: way('watch', watchCode),
      host: hostSecret ? way('host', hostSecret) : null,
    };
  }

  async function checkInvitation(request: FastifyRequest, { hashes }: Room): Promise<void> {
    if ([hashes.invitation, hashes.host].includes(bearerHash(request))) return;
    const isRight = hashOfCode(bearerOf(request)) === hashes.short;
    await api.limitGuesses(request, isRight);
    if (!isRight) throw new Refusal({ code: 'not-found', why: 'roomInvitation' });
  }

  api.post(
    '/rooms',
    {
      config: tightRate(settings),
      schema: {
        tags,
        summary: 'Make a room',
        body: newRoomSchema,
        response: replies(201, createdRoomSchema),
      },
    },
    async (request, reply) => {
      const secret = freshToken();
      const id = await rooms.add(request.body, secret);
      const room = await roomView(context, await rooms.look(id), hashOf(secret));
      return reply.code(201).send({ room, secret, ...linksOf(request, id, watchCodeOf(secret), secret) });
    },
  );

  api.get(
    '/rooms/:id',
    { schema: { ...inRoom, summary: 'Read a room', response: replies(200, roomSchema) } },
    async (request) => roomView(context, await rooms.look(request.params.id), bearerHash(request)),
  );

  addStreamRoutes(api, watch, {
    path: '/rooms/:id',
    event: 'room',
    data: roomEventSchema,
    schema: {
      ...inRoom,
      summary: 'Follow a room',
      description:
        'Server-sent events called `room`, at most five a second. A player is sent the first seven players, themself and their enemy.',
    },
    async admit({ id }, secretHash) {
      const { role, member } = await rooms.visit(id, secretHash);
      return { ...roomKey(id), seat: role === 'host' ? HOST_SEAT : (member?.id ?? ONLOOKER) };
    },
  });

  api.patch(
    '/rooms/:id',
    {
      schema: {
        ...inRoom,
        summary: 'Rename or lock a room, or set its rounds (host)',
        body: roomChangeSchema,
        response: replies(200, roomSchema),
      },
    },
    async (request) => {
      const sight = await rooms.act(request.params.id, (room, time) => {
        requireHost(room, bearerHash(request));
        return change(room, request.body, time);
      });
      return roomView(context, sight, bearerHash(request));
    },
  );

  api.get(
    '/rooms/:id/links',
    {
      schema: {
        ...inRoom,
        summary: 'Get the links (host or watcher)',
        response: replies(200, roomLinksSchema),
      },
    },
    async (request) => {
      const { room, role } = await rooms.visit(request.params.id, bearerHash(request));
      const code = bearerOf(request);
      if (role === 'player') throw new Refusal({ code: 'no-seat', why: 'links' });
      return role === 'host'
        ? linksOf(request, room.id, watchCodeOf(code), code)
        : linksOf(request, room.id, code);
    },
  );

  api.get(
    '/rooms/:id/invitation',
    {
      config: { hasNoSeat: true },
      schema: {
        ...invited,
        summary: 'Read a room’s invitation',
        response: replies(200, roomInvitationSchema),
      },
    },
    async (request) => {
      const { room } = await rooms.look(request.params.id);
      await checkInvitation(request, room);
      return {
        name: room.name,
        settings: room.settings,
        playerCount: listedIn(room).length,
        closed: whyClosed(room),
      };
    },
  );

  api.post(
    '/rooms/:id/players',
    {
      config: { hasNoSeat: true },
      schema: {
        ...invited,
        summary: 'Join a room',
        description: 'With the host’s secret in place of the code, the host plays too, under that secret.',
        body: newPlayerSchema,
        response: replies(201, joinedSchema),
      },
    },
    async (request, reply) => {
      const { room } = await rooms.look(request.params.id);
      await checkInvitation(request, room);
      const { name, bot, secret: wanted = freshToken() } = request.body;
      const secret = bearerHash(request) === room.hashes.host ? bearerOf(request) : wanted;
      const secretHash = hashOf(secret);
      const after = await rooms.act(room.id, (latest, time) => join(latest, { name, bot, secretHash }, time));
      return reply.code(201).send({ id: playerOf(after.room, secretHash).id, secret });
    },
  );

  api.patch(
    '/rooms/:id/players/:player',
    { schema: { ...aboutPlayer, summary: 'Rename a player (host)', body: playerChangeSchema } },
    async (request, reply) => {
      const { id, player } = request.params;
      const { room } = await rooms.act(id, (latest, time) => {
        requireHost(latest, bearerHash(request));
        return rename(latest, player, request.body.name, time);
      });
      const { name } = room.members[player - 1];
      const duel = duelOf(runningRound(room), player);
      if (duel)
        await matches.actForRoom(duel.id, (_, time) => ({ action: 'rename', seat: duel.seat, name, time }));
      return reply.code(204).send();
    },
  );

  api.delete(
    '/rooms/:id/players/:player',
    {
      schema: {
        ...aboutPlayer,
        summary: 'Remove a player (host), or leave',
        description: 'They lose a game that is under way. One who leaves stays in the results.',
      },
    },
    async (request, reply) => {
      const { id, player } = request.params;
      await rooms.act(id, (room, time) => remove(room, bearerHash(request), player, time));
      return reply.code(204).send();
    },
  );
};
