import { createHash } from 'node:crypto';
import { ADMIN, PASSWORD } from './bank/facts.mjs';

function apiClient(url, accessToken) {
  /** Gives the response unread, and throws unless it is a success. `body` is JSON or a form. */
  async function send(method, path, body) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: {
        ...(accessToken && { authorization: `Bearer ${accessToken}` }),
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  }

  return {
    url,
    accessToken,
    send,
    get: async (path) => (await send('GET', path)).json(),
    post: async (path, body) => (await send('POST', path, body)).json(),
  };
}

/** A client for paths below `/api`, as the admin or a merchant's owner. */
export async function signIn(bank, urls, email) {
  const application = email === ADMIN ? 'back-office' : 'merchant';
  const password = createHash('sha256').update(PASSWORD).digest('hex');
  const setTwoStepSince = (since) =>
    bank.query('UPDATE users SET two_step_since = $1 WHERE email = $2', [since, email]);

  // Staff need an authenticator. The admin signs in without one, and is then marked as having it.
  await setTwoStepSince(null);
  const body = { username: email, password, application };
  const session = await apiClient(urls[application]).post('/auth', body);
  if (email === ADMIN) await setTwoStepSince(new Date());

  const [merchant] = await bank.query(
    'SELECT code FROM merchants WHERE id = (SELECT merchant_id FROM users WHERE email = $1)',
    [email],
  );
  return { ...apiClient(urls[application], session.access_token), merchantId: merchant?.code };
}
