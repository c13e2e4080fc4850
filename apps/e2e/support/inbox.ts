import { expect, type Page } from '@playwright/test';

/** Waits for the newest message to an email address or phone number that holds such a text. */
async function newestMatch(page: Page, recipient: string, pattern: RegExp): Promise<string> {
  const inboxUrl = `${process.env.E2E_MERCHANT_URL}/api/demo/inbox`;
  let found;
  await expect(async () => {
    const answer = await page.request.get(inboxUrl, { params: { search: recipient } });
    const { data } = await answer.json();
    found = data.map(({ text }) => pattern.exec(text)?.[0]).find(Boolean);
    expect(found, `a message to ${recipient} with ${pattern}`).toBeDefined();
  }).toPass({ timeout: 10_000 });
  return found;
}

/** `path` is the route that the link opens, such as `/verify-email`. */
export const newestLink = (page: Page, email: string, path = '') =>
  newestMatch(page, email, new RegExp(`https?://\\S+#${path}\\S*`));

export const newestCode = (page: Page, phone: string) => newestMatch(page, phone, /\b\d{6}\b/);
