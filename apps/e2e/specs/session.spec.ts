import { accountButton, logOut, signIn, signInHeading } from '../support/sign-in';
import { storedRoot } from '../support/stored-state';
import { expect, test } from '../support/test';

const transactionsHeading = (page) => page.getByRole('heading', { name: 'Transactions' });

/** Refuses this one access token as the server would in ten minutes. Renewing it is real. */
async function expireAccessToken(page) {
  const { token } = (await storedRoot(page)).state.auth;
  await page
    .context()
    .route('**/api/**', (route) =>
      route.request().headers().authorization === `Bearer ${token}`
        ? route.fulfill({ status: 401, json: { code: 'TOKEN_EXPIRED', message: 'Expired.' } })
        : route.fallback(),
    );
  return token;
}

const answeredReport = (page) =>
  page.waitForResponse((response) => /\/api\/.*transactions/.test(response.url()) && response.ok());

for (const hasLocks of [true, false]) {
  test(`three tabs outlive the access token and log out as one, ${hasLocks ? 'with' : 'without'} Web Locks`, async ({
    page,
    context,
    merchantUrl,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/status of 401/);
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    await signIn(page, `${merchantUrl}/#/transactions`, 'owner@fuel.example');
    const tabs = [page, await context.newPage(), await context.newPage()];
    for (const tab of tabs) {
      await tab.goto(`${merchantUrl}/#/transactions`);
      await expect(transactionsHeading(tab)).toBeVisible();
    }

    // Twice, since the second round shows that the tabs kept a refresh token that still works.
    for (const search of ['1111', '2222']) {
      const expired = await expireAccessToken(page);
      await Promise.all(
        tabs.flatMap((tab) => [
          answeredReport(tab),
          tab.goto(`${merchantUrl}/#/transactions?search=${search}`),
        ]),
      );
      await expect.poll(async () => (await storedRoot(page)).state.auth.token).not.toBe(expired);
      for (const tab of tabs) await expect(accountButton(tab)).toBeVisible();
    }

    await logOut(tabs[2]);
    for (const tab of tabs) await expect(signInHeading(tab)).toBeVisible();
  });
}

test('a session ended on the server says why on the sign-in screen', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 401/);
  await signIn(page, `${merchantUrl}/#/transactions`, 'owner@fuel.example');
  const { token } = (await storedRoot(page)).state.auth;
  await page.request.post(`${merchantUrl}/api/auth/logout`, {
    headers: { Authorization: `Bearer ${token}` },
  });

  await page.goto(`${merchantUrl}/#/transactions?search=1111`);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'Your session has ended. Please sign in again.',
  );
  expect(await storedRoot(page)).toBeNull();
});

test('the back office warns an idle user, then signs them out', async ({ page, backOfficeUrl }) => {
  await page.clock.install();
  await signIn(page, backOfficeUrl, 'checker@bank.example');
  // The count starts in the frame's effects, which have run once a screen shows inside it.
  await expect(page.getByRole('heading', { name: 'Worklist', level: 1 })).toBeVisible();
  const warning = page.getByRole('dialog', { name: 'Are you still there?' });

  await page.clock.fastForward('14:05');
  const toldServer = page.waitForResponse('**/api/auth/session');
  await warning.getByRole('button', { name: 'Stay signed in' }).click();
  expect((await toldServer).status()).toBe(200);
  await expect(warning).toBeHidden();

  await page.clock.fastForward('14:05');
  await expect(warning).toBeVisible();
  await page.clock.fastForward('01:00');
  await expect(page.getByText('You were signed out after a period of inactivity.')).toBeVisible();
  expect(await storedRoot(page)).toBeNull();
});

test('a super admin chooses the institution to work in', async ({ page, backOfficeUrl }) => {
  const { data } = await (await page.request.get(`${backOfficeUrl}/api/fi`)).json();
  const other = data.find(({ code }) => code === 'OTHER');
  await signIn(page, backOfficeUrl, 'super@bank.example');

  await page.getByRole('banner').getByLabel('Institution').click();
  await page.getByRole('option', { name: other.name }).click();
  await expect(page.getByRole('navigation', { name: 'Main' })).toContainText(other.name);
  await page.reload();
  await expect(page.getByRole('banner').getByLabel('Institution')).toHaveValue(other.name);
});
