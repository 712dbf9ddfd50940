import { randomInt } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { idParamsSchema, replies } from '../../formats/api/common';
import {
  createdMatchSchema,
  invitationSchema,
  joinSchema,
  newMatchSchema,
  seatedSchema,
  type Invitation,
} from '../../formats/api/matches';
import { rulesChosen } from '../../formats/api/rules';
import { freshId } from '../../lib/uuid';
import { DEFAULT_TEAM_NAMES, parseTeamName, SEATS } from '../../rules/battleship/players';
import type { Seat } from '../../rules/battleship/types';
import { drawFleet } from '../games/turns';
import { bearerOf } from '../http/bearer';
import { tightRate } from '../http/limits';
import { refuseMisplacedRules } from '../http/misplacedRules';
import { orRefuse, Refusal } from '../refusal';
import { freshToken, hashOf } from '../secrets';
import { hasExpired, join } from './decisions';
import { invitationLink } from './invitationLink';
import { INVITATION_LIFE_MS, type Match, type Sitter } from './match';
import { keyOf } from './matches';
import { matchView, phaseOf } from './matchView';
import type { MatchesContext } from './seatRoutes';

const tags = ['Matches'];
const invited = { tags, security: [{ invitation: [] }], params: idParamsSchema };

const sitterOf = (seat: Seat, name: string | undefined, secret: string): Sitter => ({
  name: orRefuse(parseTeamName(name ?? DEFAULT_TEAM_NAMES[seat])),
  secretHash: hashOf(secret),
});

export const invitationRoutes: FastifyPluginAsyncZod<MatchesContext> = async (
  api,
  { settings, matches, now },
) => {
  const config = tightRate(settings);

  function checkCode(match: Match, code: string): void {
    if (match.invitationHash === hashOf(code) && !hasExpired(match, now())) return;
    throw new Refusal(
      'not-found',
      'There is no such invitation. It may have expired, or its link may be cut off.',
    );
  }

  const readInvitation = (request: FastifyRequest, id: string, code: string): Promise<Invitation> =>
    matches.journal.read(keyOf(id), (match) => {
      checkCode(match, code);
      return {
        host: match.sitters[0].name,
        rules: match.game.rules,
        open: phaseOf(match) === 'inviting',
        expiresAt: match.createdAt + INVITATION_LIFE_MS,
        ...invitationLink(settings, request, id, code),
      };
    });

  api.post(
    '/matches',
    {
      config,
      preValidation: async ({ body }) => refuseMisplacedRules(body),
      schema: {
        tags,
        summary: 'Create a match',
        body: newMatchSchema,
        response: replies(201, createdMatchSchema),
      },
    },
    async (request, reply) => {
      const [id, secret, code] = [freshId(), freshToken(), freshToken()];
      const host = sitterOf(0, request.body.name, secret);
      const rules = rulesChosen(request.body.rules);
      // Only to prove that the fleet fits.
      drawFleet(rules);
      const firstSeat = SEATS[randomInt(SEATS.length)];
      await matches.add({
        id,
        createdAt: now(),
        rules,
        firstSeat,
        sitters: [host, null],
        invitationHash: hashOf(code),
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
    (request) => {
      const { name, secret = freshToken() } = request.body;
      return matches.journal.append(
        keyOf(request.params.id),
        (match) => {
          checkCode(match, bearerOf(request));
          return join(match, sitterOf(1, name, secret), now());
        },
        (match, revision) => ({ secret, match: matchView(match, revision, 1) }),
      );
    },
  );
};
