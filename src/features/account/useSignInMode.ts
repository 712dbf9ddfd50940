import type { SignInMode } from '../../formats/api/profiles';
import type { Result } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import { useServerQuery } from './useServer';

const askMode = ({ account }: ServerApi): Promise<Result<SignInMode>> => account.signInMode();

/** `null` until the server has said. */
export function useSignInMode(): SignInMode | null {
  const [mode] = useServerQuery(askMode);
  return mode?.ok ? mode.value : null;
}
