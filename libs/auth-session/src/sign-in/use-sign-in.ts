import { call, type ApiError } from '@tajir/api-client';
import { sessionEndpoints } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { usePortal } from '../portal/portal-context';
import { beginSession } from '../session/session-actions';
import { digestPassword } from './digest-password';

const MAX_DEVICE_LENGTH = 500;

export interface Credentials {
  email: string;
  password: string;
}

export function useSignIn() {
  const { application, config } = usePortal();
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<string>();

  function signIn({ email, password }: Credentials) {
    setIsSending(true);
    setFailure(undefined);
    const body = {
      username: email.trim().toLowerCase(),
      password: digestPassword(password),
      application,
      applicationType: 'web',
      device: navigator.userAgent.slice(0, MAX_DEVICE_LENGTH),
      timestamp: Date.now(),
      fiCode: config.fiCode || undefined,
    };
    call(sessionEndpoints.signIn, { body })
      .then(({ access_token, refresh_token, ...session }) =>
        beginSession(session, { token: access_token, refreshToken: refresh_token }),
      )
      .catch((error: ApiError) => {
        setIsSending(false);
        setFailure(error.message);
        showErrorToast(error);
      });
  }

  return { signIn, isSending, failure };
}
