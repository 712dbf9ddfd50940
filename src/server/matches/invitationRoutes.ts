import type { FastifyRequest } from 'fastify';
import { rulesChosen } from '@/formats/api/games';
import {
  createdMatchSchema,
  invitationSchema,
  joinSchema,
  newMatchSchema,
  seatedSchema,
  shortCodeSchema,
  typedCodeSchema,
  type Invitation,
} from '@/formats/api/matches';
import { foundByCodeSchema } from '@/formats/api/rooms';
import { freshId } from '@/lib/random';
import type { ApiRoutes } from '@/server/createServer';
import { tightRate } from '@/server/http/limits';
import { linkTo } from '@/server/http/links';
import { idParamsSchema, replies } from '@/server/http/openApi';
import { Refusal } from '@/server/refusal';
import { bearerHash, bearerOf, freshToken, hashOf } from '@/server/secrets';
import { checkFleetFits } from '@/server/tasks';
import { hasExpired, holderOf, join, tossForFirstSeat } from './decisions';
import { INVITATION_LIFE_MS, matchKey, phaseOf, type Match } from './match';
import { matchView } from './view';

const tags = ['Matches'];
const invited = { tags, security: [{ invitation: [] }], params: idParamsSchema };

export const invitationRoutes: ApiRoutes = async (api, { settings, matches, watch, tasks, now }) => {
  const config = tightRate(settings);

  /** Gives a check that the code is the match's own, or its short one. */
  async function checkOf(code: string): Promise<(match: Match) => void> {
    const shortFor = await matches.findByShortCode(code);
    return (match) => {
      if ((match.invitationHash === hashOf(code) || shortFor?.id === match.id) && !hasExpired(match, now()))
        return;
      throw new Refusal({ code: 'not-found', why: 'invitation' });
    };
  }

  async function readInvitation(request: FastifyRequest, id: string, code: string): Promise<Invitation> {
    const check = await checkOf(code);
    return matches.journal.read(matchKey(id), (match) => {
      check(match);
      return {
        host: match.holders[0].name,
        bot: match.holders[0].bot ?? false,
        rules: match.game.rules,
        open: phaseOf(match) === 'inviting',
        expiresAt: match.createdAt + INVITATION_LIFE_MS,
        timeLimit: match.timeLimit,
        ...linkTo(settings, request, `join/${id}/${code}`),
      };
    });
  }

  api.post(
    '/matches',
    {
      config,
      schema: {
        tags,
        summary: 'Create a match',
        body: newMatchSchema,
        response: replies(201, createdMatchSchema),
      },
    },
    async (request, reply) => {
      const [id, secret, code] = [freshId(), freshToken(), freshToken()];
      const host = holderOf(0, request.body, secret);
      await checkFleetFits(tasks, request.body.rules);
      await matches.add({
        id,
        createdAt: now(),
        rules: rulesChosen(request.body.rules),
        firstSeat: tossForFirstSeat(),
        holders: [host, null],
        invitationHash: hashOf(code),
        timeLimit: request.body.timeLimit ?? null,
      });
      const invitation = { code, ...(await readInvitation(request, id, code)) };
      return reply.code(201).send({ secret, invitation, match: await matches.read(id, host.secretHash) });
    },
  );

  api.get(
    '/matches/:id/invitation',
    { schema: { ...invited, summary: 'Read an invitation', response: replies(200, invitationSchema) } },
    (request) => readInvitation(request, request.params.id, bearerOf(request)),
  );

  api.post(
    '/matches/:id/join',
    {
      config,
      schema: {
        ...invited,
        summary: 'Take the second seat',
        body: joinSchema,
        response: replies(200, seatedSchema),
      },
    },
    async (request) => {
      const { secret = freshToken() } = request.body;
      const check = await checkOf(bearerOf(request));
      const view = await matches.journal.append(
        matchKey(request.params.id),
        (match) => {
          check(match);
          return join(match, holderOf(1, request.body, secret), now());
        },
        (match, revision) => matchView(watch, match, revision, 1),
      );
      return { secret, match: await matches.watchClock(view) };
    },
  );

  api.post(
    '/matches/:id/code',
    {
      config,
      schema: {
        tags,
        security: [{ seat: [] }],
        params: idParamsSchema,
        summary: 'Make a short code for the invitation',
        description: 'It lasts an hour, and cancels the one before.',
        response: replies(201, shortCodeSchema),
      },
    },
    async (request, reply) => {
      const { id, phase } = await matches.read(request.params.id, bearerHash(request));
      if (phase !== 'inviting') throw new Refusal({ code: 'seat-taken', why: 'full' });
      return reply.code(201).send(await matches.issueShortCode(id));
    },
  );

  api.post(
    '/invitations',
    {
      schema: {
        tags: [...tags, 'Rooms'],
        summary: 'Find a match or a room by its short code',
        body: typedCodeSchema,
        response: replies(200, foundByCodeSchema),
      },
    },
    async (request) => {
      const found = await matches.findByShortCode(request.body.code);
      await api.limitGuesses(request, found !== undefined);
      if (found) return found;
      throw new Refusal({ code: 'not-found', why: 'shortCode' });
    },
  );
};
