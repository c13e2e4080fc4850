import { accountEndpoints } from '@tajir/contracts';
import { DEMO_PASSWORD } from '../../src/demo/demo-accounts';
import { digestOfPassword } from '../../src/modules/identity';
import { apiClient } from './api-client';
import { newestCode, newestToken } from './inbox';

let count = 0;

/** The body of a sign-up with a new email and phone, and the demo's password. */
export function signUpBody(fields = {}) {
  count += 1;
  return {
    email: `applicant-${count}@shop.example`,
    phoneNbr: `+9647510${String(count).padStart(6, '0')}`,
    password: digestOfPassword(DEMO_PASSWORD),
    application: 'merchant',
    ...fields,
  };
}

/** A client with the sign-up's tokens, and its `email`, `phone` and `session`. */
export async function signUp(server, fields = {}, headers = {}) {
  const body = signUpBody(fields);
  const session = await server.nobody.ok(accountEndpoints.signUp, { body, headers });
  const { email, phone, access_token } = session;
  return { ...apiClient(server.url, access_token), session, email, phone };
}

export async function verifyEmailOf(server, { email }) {
  const token = await newestToken(server, email);
  await server.nobody.ok(accountEndpoints.verifyEmail, { body: { token } });
}

/** The same, with both verifications done. */
export async function verifiedApplicant(server, fields = {}, headers = {}) {
  const applicant = await signUp(server, fields, headers);
  await verifyEmailOf(server, applicant);
  const body = { phoneNbr: applicant.phone, otp: await newestCode(server, applicant.phone) };
  await server.nobody.ok(accountEndpoints.verifyCode, { body });
  return applicant;
}
