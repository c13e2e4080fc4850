import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const SCRIPT = '**/assets/transactions-*.js';
const ROUTE = '/#/transactions?search=4417';

const removed = (route) => route.fulfill({ status: 404 });
const heading = (page) => page.getByRole('heading', { name: 'Transactions' });

let reloads;

test.beforeEach(async ({ page, backOfficeUrl, allowConsoleErrors }) => {
  allowConsoleErrors(/Failed to load resource/);
  await signIn(page, backOfficeUrl, 'checker@bank.example');
  await expect(page.getByRole('heading', { name: 'Worklist' })).toBeVisible();
  reloads = 0;
  page.on('request', (request) => (reloads += Number(request.isNavigationRequest())));
});

test('a screen removed by a release comes with one reload', async ({ page, backOfficeUrl }) => {
  await page.route(SCRIPT, (route) => (reloads === 0 ? removed(route) : route.continue()));
  await page.goto(backOfficeUrl + ROUTE);

  await expect(heading(page)).toBeVisible();
  await expect(page).toHaveURL(backOfficeUrl + ROUTE);
  expect(reloads).toBe(1);
});

test('a screen still missing after the reload says so', async ({ page, backOfficeUrl }) => {
  await page.route(SCRIPT, removed);
  await page.goto(backOfficeUrl + ROUTE);
  await expect(page.getByText('Loading chunk transactions failed')).toBeVisible();
  expect(reloads).toBe(1);
});

test('offline, a screen offers a retry and never reloads by itself', async ({
  page,
  context,
  backOfficeUrl,
}) => {
  await context.setOffline(true);
  await page.goto(backOfficeUrl + ROUTE);
  await expect(page.getByText(/Loading (CSS )?chunk transactions failed/)).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  expect(reloads).toBe(0);

  await context.setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page)).toBeVisible();
  await expect(page).toHaveURL(backOfficeUrl + ROUTE);
});
