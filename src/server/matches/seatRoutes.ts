import { gameRecordSchema } from '@/formats/api/games';
import {
  fleetSchema,
  matchMoveSchema,
  matchSchema,
  reactionSchema,
  teamNameSchema,
} from '@/formats/api/matches';
import { recordOfMatch } from '@/formats/api/matchRecord';
import type { ApiRoutes } from '@/server/createServer';
import { tightRate } from '@/server/http/limits';
import { idParamsSchema, replies } from '@/server/http/openApi';
import { addStreamRoutes } from '@/server/live/streamRoutes';
import { orRefuse, Refusal } from '@/server/refusal';
import { bearerHash } from '@/server/secrets';
import { claim, fire, place, react, rename, resign } from './decisions';
import { matchKey } from './match';

const seated = {
  tags: ['Matches'],
  security: [{ seat: [] }],
  params: idParamsSchema,
  response: replies(200, matchSchema),
};

export const seatRoutes: ApiRoutes = async (api, { settings, matches, watch }) => {
  api.get('/matches/:id', { schema: { ...seated, summary: 'Read a match' } }, (request) =>
    matches.read(request.params.id, bearerHash(request)),
  );

  addStreamRoutes(api, watch, {
    path: '/matches/:id',
    event: 'match',
    data: matchSchema,
    schema: {
      ...seated,
      summary: 'Follow a match',
      description:
        'Server-sent events called `match`. The first has every shot, and each later one only the new shots.',
    },
    admit: async ({ id }, secretHash) => ({
      ...matchKey(id),
      seat: (await matches.read(id, secretHash)).seat,
    }),
  });

  api.put(
    '/matches/:id/name',
    { schema: { ...seated, summary: 'Rename your team', body: teamNameSchema } },
    (request) => matches.act(request.params.id, bearerHash(request), rename(request.body.name)),
  );

  api.put(
    '/matches/:id/fleet',
    { schema: { ...seated, summary: 'Place your fleet', body: fleetSchema } },
    async (request) =>
      matches.watchClock(
        await matches.move(request.params.id, bearerHash(request), place(request.body.layout)),
      ),
  );

  api.post(
    '/matches/:id/moves',
    {
      schema: {
        ...seated,
        summary: 'Fire',
        description: 'The reply has only this move’s shots. A stale `after` gets 409.',
        body: matchMoveSchema,
      },
    },
    (request) =>
      matches.move(
        request.params.id,
        bearerHash(request),
        fire(request.body.after, request.body.cells),
        true,
      ),
  );

  api.post(
    '/matches/:id/reactions',
    {
      schema: {
        ...seated,
        summary: 'Send a reaction',
        description: 'The reply has no shots.',
        body: reactionSchema,
      },
    },
    (request) => matches.act(request.params.id, bearerHash(request), react(request.body.reaction), true),
  );

  api.get(
    '/matches/:id/record',
    {
      // Checking a record plays its whole game again.
      config: tightRate(settings),
      schema: {
        ...seated,
        summary: 'Read a finished match as a game record',
        description: 'It is the record that the page saves for this seat.',
        response: replies(200, gameRecordSchema),
      },
    },
    async (request) => {
      const match = await matches.read(request.params.id, bearerHash(request));
      if (match.phase !== 'over') throw new Refusal({ code: 'match-not-over' });
      return orRefuse(recordOfMatch(match)).record;
    },
  );

  api.post('/matches/:id/resign', { schema: { ...seated, summary: 'Resign' } }, (request) =>
    matches.act(request.params.id, bearerHash(request), resign),
  );

  api.post(
    '/matches/:id/claim',
    { schema: { ...seated, summary: 'Claim the win after seven idle days' } },
    (request) => matches.act(request.params.id, bearerHash(request), claim),
  );

  api.post(
    '/matches/:id/accept',
    {
      config: tightRate(settings),
      schema: { ...seated, summary: 'Take up a timed rematch that waits for you' },
    },
    (request) => matches.accept(request.params.id, bearerHash(request)),
  );

  api.post(
    '/matches/:id/rematch',
    {
      config: tightRate(settings),
      schema: {
        ...seated,
        summary: 'Offer or accept a rematch',
        description:
          'Gives the new match. Each seat keeps its secret, and the other seat moves first. After a finished rematch, it gives the next.',
      },
    },
    (request) => matches.rematch(request.params.id, bearerHash(request)),
  );
};
