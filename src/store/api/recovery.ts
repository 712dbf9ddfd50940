import { ok } from '../../lib/result';
import { recoveryCodeKept } from '../account';
import type { AppThunk } from '../types';
import { api, fromServices } from './api';

// The recovery code is never stored. All that outlasts the page is whether the player said that they had kept it.

export const recoveryApi = api.injectEndpoints({
  endpoints: (build) => ({
    isRecoveryCodeUnkept: build.query<boolean, void>({
      queryFn: fromServices(async ({ localValues }) => ok(localValues.read('recoveryCodeUnkept') === true)),
    }),
  }),
});

export const keepRecoveryCode =
  (): AppThunk =>
  (dispatch, _, { localValues }) => {
    localValues.write('recoveryCodeUnkept', false);
    dispatch(recoveryCodeKept());
    dispatch(recoveryApi.util.updateQueryData('isRecoveryCodeUnkept', undefined, () => false));
  };
