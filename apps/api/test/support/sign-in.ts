import { sessionEndpoints } from '@tajir/contracts';
import { DEMO_PASSWORD } from '../../src/demo/demo-accounts';
import { digestOfPassword } from '../../src/modules/identity';
import { apiClient } from './api-client';
import { outcomeOf } from './outcome';

/** The body of a sign-in. Addresses at the two banks are staff; all others are merchants'. */
export function credentialsOf(email: string, password = DEMO_PASSWORD) {
  const application = /@(bank|other)\.example$/.test(email) ? 'back-office' : 'merchant';
  return { username: email, password: digestOfPassword(password), application };
}

/** A client that is signed in, with the sign-in's answer as `session`. */
export async function signInAt(url: string, email: string, fields = {}) {
  const body = { ...credentialsOf(email), ...fields };
  const session = await apiClient(url).ok(sessionEndpoints.signIn, { body });
  return { ...apiClient(url, session.access_token), session };
}

/** `OK`, or the code that a sign-in is refused with. */
export function signInOutcome(server, email, { password = DEMO_PASSWORD, ...fields } = {}) {
  const body = { ...credentialsOf(email, password), ...fields };
  return outcomeOf(server.nobody.call(sessionEndpoints.signIn, { body }));
}
