import { ok } from '@/lib/result';
import { RECOVERY_CODE_UNKEPT } from '@/services/api/storedSecrets';
import { recoveryCodeKept } from '@/store/account';
import type { AppThunk } from '@/store/types';
import { api, fromServices } from './api';

export const recoveryApi = api.injectEndpoints({
  endpoints: (build) => ({
    isRecoveryCodeUnkept: build.query<boolean, void>({
      queryFn: fromServices(async ({ localValues }) => ok(RECOVERY_CODE_UNKEPT.read(localValues) === true)),
    }),
  }),
});

export const keepRecoveryCode =
  (): AppThunk =>
  (dispatch, _, { localValues }) => {
    RECOVERY_CODE_UNKEPT.write(localValues, false);
    dispatch(recoveryCodeKept());
    dispatch(recoveryApi.util.updateQueryData('isRecoveryCodeUnkept', undefined, () => false));
  };
