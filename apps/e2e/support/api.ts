import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { signInElsewhere } from './team';

type Options = Parameters<APIRequestContext['fetch']>[1];

/** The API as a demo account. A call is a GET unless its options say otherwise, and must succeed. */
export async function apiAs(page: Page, email: string, application = 'merchant') {
  const { access_token } = await (await signInElsewhere(page, email, { application })).json();
  return async (path: string, options: Options = {}) => {
    const answer = await page.request.fetch(`${process.env.E2E_MERCHANT_URL}/api${path}`, {
      headers: { Authorization: `Bearer ${access_token}` },
      ...options,
    });
    await expect(answer).toBeOK();
    return answer.json();
  };
}
