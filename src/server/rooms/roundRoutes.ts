import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { gameRecordSchema, gameSchema, moveReplySchema, moveRequestSchema } from '@/formats/api/games';
import { matchSchema } from '@/formats/api/matches';
import { recordOfMatch } from '@/formats/api/matchRecord';
import { roomSchema, roundGamesSchema, roundSchema } from '@/formats/api/rooms';
import { derivedId } from '@/formats/record/record';
import type { GameRecord } from '@/formats/record/types';
import { unwrap } from '@/lib/result';
import { enemyOf } from '@/rules/battleship/players';
import type { ApiRoutes } from '@/server/createServer';
import { noSuchGame } from '@/server/database/journal';
import { tightRate } from '@/server/http/limits';
import { idParamsSchema, replies } from '@/server/http/openApi';
import { addStreamRoutes } from '@/server/live/streamRoutes';
import { ONLOOKER } from '@/server/live/streams';
import { matchKey } from '@/server/matches/match';
import { bearerHash } from '@/server/secrets';
import { resultsCsv } from './csv';
import { cut, playerOf, requireHost } from './decisions';
import { raceKey } from './races';
import { duelOf, type Room } from './room';
import { inRoom, numberSchema } from './roomRoutes';
import { finishedRound, ownGame, roomView, roundGames, roundSummary } from './views';

const aboutRound = { ...inRoom, params: idParamsSchema.extend({ round: numberSchema }) };
const aboutDuel = { ...inRoom, params: idParamsSchema.extend({ duel: idParamsSchema.shape.id }) };

/** Playing a room's rounds, watching them, and their results. */
export const roundRoutes: ApiRoutes = async (api, context) => {
  const { settings, watch, matches, rooms, now } = context;

  const roomOf = async (request: FastifyRequest<{ Params: { id: string } }>): Promise<Room> =>
    (await rooms.visit(request.params.id, bearerHash(request))).room;

  async function checkDuel({ id, duel }: { id: string; duel: string }, secretHash: string): Promise<void> {
    const { room } = await rooms.visit(id, secretHash);
    if (!room.rounds.some(({ duels }) => duels.some((each) => each.id === duel))) throw noSuchGame();
  }

  /** With the names that the teams have now. */
  async function recordOf(room: Room, number: number, player: number): Promise<GameRecord> {
    const round = finishedRound(room, number);
    const member = room.members.at(player - 1);
    if (!member || member.gone === 'removed') throw noSuchGame();
    if (round.racers.includes(player)) {
      return (await rooms.races.read(raceKey(room, round, player), member, true, now())).record;
    }
    const duel = duelOf(round, player);
    if (!duel) throw noSuchGame();
    const view = await matches.viewAs(duel.id, duel.seat);
    view.players[duel.seat].name = member.name;
    view.players[enemyOf(duel.seat)].name = room.members[duel.enemy - 1].name;
    return unwrap(recordOfMatch(view)).record;
  }

  api.post(
    '/rooms/:id/rounds',
    {
      config: tightRate(settings),
      schema: { ...inRoom, summary: 'Start the next round (host)', response: replies(201, roomSchema) },
    },
    async (request, reply) => {
      const sight = await rooms.startRound(request.params.id, bearerHash(request));
      return reply.code(201).send(await roomView(context, sight, bearerHash(request)));
    },
  );

  api.post(
    '/rooms/:id/rounds/:round/end',
    {
      schema: {
        ...aboutRound,
        summary: 'End a round of a race early (host)',
        response: replies(200, roomSchema),
      },
    },
    async (request) => {
      const sight = await rooms.act(request.params.id, (room, time) => {
        requireHost(room, bearerHash(request));
        return cut(room, request.params.round, time);
      });
      return roomView(context, sight, bearerHash(request));
    },
  );

  api.get(
    '/rooms/:id/game',
    { schema: { ...inRoom, summary: 'Read your game in a race', response: replies(200, gameSchema) } },
    async (request) => {
      const room = await roomOf(request);
      const game = await ownGame(context, room, playerOf(room, bearerHash(request)));
      if (game) return game;
      throw noSuchGame();
    },
  );

  api.post(
    '/rooms/:id/moves',
    {
      schema: {
        ...inRoom,
        summary: 'Make a move in a race',
        querystring: z.object({
          round: numberSchema.optional().describe('Refuse the move in any other round.'),
        }),
        body: moveRequestSchema,
        response: replies(200, moveReplySchema),
      },
    },
    (request) => rooms.move(request.params.id, bearerHash(request), request.body, request.query.round),
  );

  api.get(
    '/rooms/:id/duels/:duel',
    {
      schema: {
        ...aboutDuel,
        summary: 'Watch a duel',
        description: 'As from seat 0, but with neither fleet until the round is over.',
        response: replies(200, matchSchema),
      },
    },
    async (request) => {
      await checkDuel(request.params, bearerHash(request));
      return matches.viewAs(request.params.duel, null);
    },
  );

  addStreamRoutes(api, watch, {
    path: '/rooms/:id/duels/:duel',
    event: 'match',
    data: matchSchema,
    schema: {
      ...aboutDuel,
      summary: 'Follow a duel',
      description: 'The events of a match, for an onlooker.',
    },
    async admit(params, secretHash) {
      await checkDuel(params, secretHash);
      return { ...matchKey(params.duel), seat: ONLOOKER };
    },
  });

  api.get(
    '/rooms/:id/rounds/:round',
    { schema: { ...aboutRound, summary: 'Read a round that is over', response: replies(200, roundSchema) } },
    async (request) => roundSummary(await roomOf(request), request.params.round),
  );

  api.get(
    '/rooms/:id/rounds/:round/games',
    {
      schema: { ...aboutRound, summary: 'List a round’s results', response: replies(200, roundGamesSchema) },
    },
    async (request) => {
      const room = await roomOf(request);
      return { players: roundGames(room, finishedRound(room, request.params.round)) };
    },
  );

  api.get(
    '/rooms/:id/rounds/:round/games/:player',
    {
      schema: {
        ...inRoom,
        params: aboutRound.params.extend({ player: numberSchema }),
        summary: 'Get a player’s game as a record',
        description: 'Another player’s is marked `shared`, and has an id of its own.',
        response: replies(200, gameRecordSchema),
      },
    },
    async (request) => {
      const { id, round, player } = request.params;
      const { room, member } = await rooms.visit(id, bearerHash(request));
      const record = await recordOf(room, round, player);
      if (member?.id === player) return record;
      return { ...record, id: derivedId(`${record.id} ${player}`), shared: true as const };
    },
  );

  api.get(
    '/rooms/:id/results.csv',
    {
      schema: {
        ...inRoom,
        summary: 'Download the results (host)',
        response: replies(200, {
          description: 'A row for each player in each round that is over.',
          content: { 'text/csv': { schema: z.string() } },
        }),
      },
    },
    async (request, reply) => {
      const room = await roomOf(request);
      requireHost(room, bearerHash(request));
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', 'attachment; filename="results.csv"')
        .send(resultsCsv(room));
    },
  );
};
