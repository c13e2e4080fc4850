import { expect, type Page } from '@playwright/test';
import { createHash, randomUUID } from 'node:crypto';
import { newestLink } from './inbox';
import { DEMO_PASSWORD } from './sign-in';

const apiUrl = (path: string) => `${process.env.E2E_MERCHANT_URL}/api${path}`;
const digestOf = (password: string) => createHash('sha256').update(password).digest('hex');

export const newMemberEmail = () => `member-${randomUUID().slice(0, 8)}@fuel.example`;

/** Signs in to the merchant portal as another device would, and gives the server's answer. */
export function signInElsewhere(page: Page, username: string, fields: object = {}) {
  const { password, ...others } = { password: DEMO_PASSWORD, ...fields };
  return page.request.post(apiUrl('/auth'), {
    data: { username, password: digestOf(password), application: 'merchant', ...others },
  });
}

/** Adds a manager to the demo's fuel chain through the API. The page is not signed in. */
export async function newMember(page: Page) {
  const email = newMemberEmail();
  const { access_token } = await (await signInElsewhere(page, 'owner@fuel.example')).json();
  const invitation = await page.request.post(apiUrl('/team/invitations'), {
    headers: { Authorization: `Bearer ${access_token}` },
    data: { email, role: 'manager', outlets: null },
  });
  await expect(invitation).toBeOK();

  const link = await newestLink(page, email, '/accept-invitation');
  const token = new URLSearchParams(link.split('?')[1]).get('token');
  const acceptance = await page.request.post(apiUrl('/invitations/accept'), {
    data: { token, firstName: 'Hala', lastName: 'Jabbar', password: digestOf(DEMO_PASSWORD) },
  });
  await expect(acceptance).toBeOK();
  return email;
}
