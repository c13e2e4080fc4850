import { devices } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { accountButton, signIn, signInHeading, signInUrl } from '../support/sign-in';
import { expect, test } from '../support/test';

const NOT_FOUND = 'Sorry, the page you requested does not exist.';

test('the 404 page leads back through three earlier addresses', async ({ page, merchantUrl }) => {
  for (const name of ['one', 'two', 'three', 'four', 'five']) {
    await page.goto(`${merchantUrl}/#/${name}`);
    await expect(page.getByText(NOT_FOUND)).toBeVisible();
  }

  const goBack = page.getByRole('button', { name: 'Go back' });
  for (const name of ['four', 'three', 'two']) {
    await goBack.click();
    await expect(page).toHaveURL(`${merchantUrl}/#/${name}`);
  }
  await expect(goBack).toBeHidden();
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(page).toHaveURL(`${merchantUrl}/#/`);
  await expect(page.getByText(NOT_FOUND)).toBeHidden();
});

test.describe('on a phone', () => {
  const { defaultBrowserType, ...phone } = devices['Pixel 7'];
  test.use(phone);

  test('both apps ask for a computer', async ({ page, merchantUrl, backOfficeUrl }) => {
    for (const url of [merchantUrl, backOfficeUrl]) {
      await page.goto(url);
      await expect(page.getByRole('heading')).toHaveText('Please use a computer');
    }
    await expectAccessible(page);
  });
});

test('a narrow window on a computer is not taken for a phone', async ({ page, merchantUrl }) => {
  await page.setViewportSize({ width: 420, height: 800 });
  await signIn(page, merchantUrl, 'owner@fuel.example');
  await expect(page.getByRole('link', { name: 'Dashboard' })).toBeInViewport();
  await expect(accountButton(page)).toBeInViewport();
});

test('losing the connection is said, and signs nobody out', async ({
  page,
  context,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_INTERNET_DISCONNECTED/);
  await signIn(page, `${merchantUrl}/#/transactions`, 'owner@fuel.example');
  await expect(page.getByRole('heading', { name: 'Transactions' })).toBeVisible();
  const messages = page.getByText('Please check your internet connection');

  await context.setOffline(true);
  await expect(messages.first()).toBeVisible();
  await page.goto(`${merchantUrl}/#/transactions?search=1111`);
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();

  await context.setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(messages).toHaveCount(0);
  await expect(accountButton(page)).toBeVisible();
});

test('the loading bar shows while a call is under way', async ({ page, merchantUrl }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/merchants/outlets', (route) => released.then(() => route.continue()));
  await signIn(page, merchantUrl, 'owner@fuel.example');

  const bar = page.getByRole('progressbar', { name: 'Loading' });
  await expect(bar).toBeVisible();
  release();
  await expect(bar).toHaveCount(0);
});

for (const [colorScheme, language] of [
  ['light', 'en'],
  ['dark', 'ar'],
]) {
  test(`sign-in and the shell are accessible: ${colorScheme}, ${language}`, async ({
    page,
    merchantUrl,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(signInUrl(`${merchantUrl}/?lng=${language}`));
    await expect(signInHeading(page)).toBeVisible();

    await page.getByRole('button', { name: 'owner@market.example' }).click();
    await accountButton(page).click();
    await expect(page.getByRole('menuitem').last()).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('menuitem').last().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
  });
}
