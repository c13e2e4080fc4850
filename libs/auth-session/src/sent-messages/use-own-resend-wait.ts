import { useEffect } from 'react';
import * as v from 'valibot';
import { authSlice } from '../state/auth-slice';
import { ResendWait } from '../state/resend-wait';
import { useSecondsLeft } from './use-seconds-left';

/** The signed-in user's wait until another link or code, which every tab shares. */
export function useOwnResendWait(): ResendWait {
  const wait = v.parse(ResendWait, authSlice.useValue() ?? {});
  const isResendOtpAvailable = useSecondsLeft(wait) === 0;

  useEffect(() => {
    authSlice.update((auth) => auth && { ...auth, isResendOtpAvailable });
  }, [isResendOtpAvailable]);

  return wait;
}
