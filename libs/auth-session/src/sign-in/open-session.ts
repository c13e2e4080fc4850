import { call } from '@tajir/api-client';
import { sessionEndpoints } from '@tajir/contracts';
import { describeDevice } from '../portal/device';
import type { Portal } from '../portal/portal-context';
import { beginSession } from '../session/session-actions';
import { digestPassword } from './digest-password';

export interface Credentials {
  email: string;
  password: string;
  twoStepCode?: string;
}

export async function openSession(
  { application, config }: Portal,
  { email, password, twoStepCode }: Credentials,
): Promise<void> {
  const body = {
    ...describeDevice(),
    username: email,
    password: digestPassword(password),
    twoStepCode,
    application,
    fiCode: config.fiCode || undefined,
  };
  beginSession(await call(sessionEndpoints.signIn, { body }));
}
