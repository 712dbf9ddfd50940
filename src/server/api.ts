import type { Routes } from './context';
import { Journal } from './database/journal';
import { drawnReferee } from './games/drawnGame';
import { libraryRoutes } from './games/libraryRoutes';
import { playRoutes } from './games/playRoutes';
import { healthRoutes } from './http/health';
import { acceptOnlyJson } from './http/jsonBodies';
import { limitRates } from './http/limits';
import { invitationRoutes } from './matches/invitationRoutes';
import { Matches } from './matches/matches';
import { seatRoutes } from './matches/seatRoutes';
import { profileRoutes } from './profiles/profileRoutes';
import { sessionRoutes } from './profiles/sessionRoutes';

const SWEEP_MS = 60 * 60 * 1000;

export const apiRoutes: Routes = async (api, { settings, database, now }) => {
  const context = { settings, database, now };
  const journal = new Journal(database, drawnReferee);
  const matches = new Matches(context);

  acceptOnlyJson(api);
  await limitRates(api, settings);
  api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));

  await api.register(healthRoutes, context);
  await api.register(sessionRoutes, context);
  await api.register(profileRoutes, { ...context, journal });
  await api.register(playRoutes, { ...context, journal });
  await api.register(libraryRoutes, { ...context, journal });
  await api.register(invitationRoutes, { ...context, matches });
  await api.register(seatRoutes, { ...context, matches });

  const sweep = (): Promise<void> =>
    matches.sweep().catch((err: unknown) => api.log.warn({ err }, 'sweep failed'));
  let sweeping = sweep();
  const sweeper = setInterval(() => (sweeping = sweep()), SWEEP_MS).unref();
  api.addHook('preClose', async () => {
    clearInterval(sweeper);
    await sweeping;
  });
};
