import type { FastifyRequest } from 'fastify';
import { rulesChosen } from '@/formats/api/games';
import { joinSchema, pairingSchema, waiterSchema } from '@/formats/api/matches';
import { checkRules } from '@/rules/battleship/fleetRules';
import type { ApiRoutes } from '@/server/createServer';
import { tightRateCheck } from '@/server/http/limits';
import { replies } from '@/server/http/openApi';
import { orRefuse, Refusal } from '@/server/refusal';
import { bearerOf, hashOf } from '@/server/secrets';
import { checkFleetFits } from '@/server/tasks';
import { holderOf } from './decisions';

const common = { tags: ['Matches'], security: [{ seat: [] }], response: replies(200, pairingSchema) };

/** The caller makes it, so that any call can be sent again. */
function secretOf(request: FastifyRequest): string {
  const secret = bearerOf(request);
  if (joinSchema.shape.secret.safeParse(secret).success) return secret;
  const code = 'bad-request';
  throw new Refusal({ code, why: 'invalidField', field: 'Authorization', cause: { code, why: 'secret' } });
}

export const queueRoutes: ApiRoutes = async (api, { settings, queue, tasks }) => {
  const limitNewcomers = tightRateCheck(api, settings);

  api.put(
    '/queue',
    {
      schema: {
        ...common,
        summary: 'Wait to play anyone',
        description:
          'Make up a random secret of 32 to 100 letters, digits and dashes. Send this with it every second, until `match` is set.',
        body: waiterSchema,
      },
    },
    async (request) => {
      const holder = holderOf(0, request.body, secretOf(request));
      const rules = orRefuse(checkRules(rulesChosen(request.body.rules)));
      async function admit(): Promise<void> {
        await limitNewcomers(request);
        await checkFleetFits(tasks, request.body.rules);
      }
      return { match: await queue.wait(holder, rules, admit) };
    },
  );

  api.delete(
    '/queue',
    {
      schema: { ...common, summary: 'Stop waiting', description: '`match` is set if you were paired first.' },
    },
    async (request) => ({ match: await queue.leave(hashOf(secretOf(request))) }),
  );
};
