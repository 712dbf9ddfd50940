import type { FastifyRequest } from 'fastify';
import { randomInt } from 'node:crypto';
import { idParamsSchema, replies, rulesChosen } from '../../formats/api/common';
import {
  createdMatchSchema,
  invitationSchema,
  joinSchema,
  newMatchSchema,
  seatedSchema,
  type Invitation,
} from '../../formats/api/matches';
import { freshId } from '../../lib/random';
import { DEFAULT_TEAM_NAMES, parseTeamName, SEATS } from '../../rules/battleship/players';
import type { Seat } from '../../rules/battleship/types';
import { httpAddress, isLoopback, isWildcard, networkHosts } from '../addresses';
import type { ApiRoutes } from '../context';
import { refuseMisplacedRules } from '../games/turns';
import { tightRate } from '../http/limits';
import { orRefuse, Refusal } from '../refusal';
import { bearerOf, freshToken, hashOf } from '../secrets';
import type { ServerSettings } from '../settings';
import { hasExpired, join } from './decisions';
import { INVITATION_LIFE_MS, matchView, phaseOf, type Match, type SeatHolder } from './match';
import { keyOf } from './matches';

const LOOPBACK_NOTICE =
  'This server listens only on its own computer, so the link will not work on another device. ' +
  'To let a friend on your network in, restart it with HOST=0.0.0.0. Behind a proxy, set PUBLIC_URL.';

/** Where a friend can reach this server, or `null` if nowhere. */
function addressForFriends({ publicUrl, host }: ServerSettings, request: FastifyRequest): string | null {
  if (publicUrl) return publicUrl;
  if (!isLoopback(request.hostname)) return `${request.protocol}://${request.host}/`;
  // The host is playing on the server's own computer, under a name that means nothing to the friend.
  const [outside] = isWildcard(host) ? networkHosts() : [host];
  return outside && !isLoopback(outside) ? httpAddress(outside, request.socket.localPort ?? 0) : null;
}

/** The code is in the fragment, which a browser does not send, so no log or link preview sees it. */
function invitationLink(
  settings: ServerSettings,
  request: FastifyRequest,
  id: string,
  code: string,
): Pick<Invitation, 'link' | 'notice'> {
  const address = addressForFriends(settings, request);
  return {
    link: `${address ?? `${request.protocol}://${request.host}/`}#/join/${id}/${code}`,
    notice: address ? null : LOOPBACK_NOTICE,
  };
}

const tags = ['Matches'];
const invited = { tags, security: [{ invitation: [] }], params: idParamsSchema };

const holderOf = (seat: Seat, name: string | undefined, secret: string): SeatHolder => ({
  name: orRefuse(parseTeamName(name ?? DEFAULT_TEAM_NAMES[seat])),
  secretHash: hashOf(secret),
});

export const invitationRoutes: ApiRoutes = async (api, { settings, matches, tasks, now }) => {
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
        host: match.holders[0].name,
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
      const host = holderOf(0, request.body.name, secret);
      const rules = rulesChosen(request.body.rules);
      // Only to prove that the fleet fits, as a preset's does.
      if (typeof request.body.rules === 'object') await tasks.run({ large: true }, 'placeFleet', rules);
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
          return join(match, holderOf(1, name, secret), now());
        },
        (match, revision) => ({ secret, match: matchView(match, revision, 1) }),
      );
    },
  );
};
