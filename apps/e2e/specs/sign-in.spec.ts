import { createHash } from 'node:crypto';
import {
  accountButton,
  DEMO_PASSWORD,
  logOut,
  signIn,
  signInHeading,
  signInUrl,
  submitSignIn,
} from '../support/sign-in';
import { storedRoot } from '../support/stored-state';
import { expect, test } from '../support/test';

test('a merchant signs in, stays so over a reload, and logs out', async ({ page, merchantUrl }) => {
  await signIn(page, merchantUrl, ' Owner@Market.example ');
  await expect(page).toHaveURL(/#\/dashboard/);
  await expect(page).toHaveTitle(/^Dashboard · /);
  const stored = await storedRoot(page);
  expect(stored).toMatchObject({
    version: 1,
    state: { auth: { isLoggedIn: true, merchantId: '100000001', isEmailVerified: 2 } },
  });

  await page.reload();
  await accountButton(page).click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await logOut(page);
  expect(await storedRoot(page)).toBeNull();
  const afterwards = await page.request.get(`${merchantUrl}/api/auth/session`, {
    headers: { Authorization: `Bearer ${stored.state.auth.token}` },
  });
  expect(afterwards.status()).toBe(401);
});

test('staff land on the worklist, and reach only what their role may open', async ({
  page,
  backOfficeUrl,
}) => {
  await page.goto(backOfficeUrl);
  await page.getByRole('button', { name: 'admin@bank.example' }).click();
  await expect(page).toHaveURL(/#\/worklist/);
  await logOut(page);

  await submitSignIn(page, 'rm@bank.example');
  await expect(page).toHaveURL(/#\/worklist/);
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
    'Worklist',
    'Merchants',
    'Applications',
    'Requests',
    'Transactions',
    'Authorizations',
    'Payouts',
    'Statements',
    'Exceptions',
  ]);
  await page.goto(`${backOfficeUrl}/#/imports`);
  await expect(page.getByText('You do not have access to this page')).toBeVisible();
});

test('signing in leads on to the address first asked for', async ({ page, merchantUrl }) => {
  const address = `${merchantUrl}/#/transactions?search=4417`;
  await signIn(page, address, 'owner@fuel.example');
  await expect(page).toHaveURL(address);
});

test('the password travels hashed, even without Web Crypto', async ({ page, merchantUrl }) => {
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  let body;
  await page.route('**/api/auth', (route) => {
    body = route.request().postDataJSON();
    return route.continue();
  });
  await signIn(page, merchantUrl, 'owner@fuel.example');

  expect(body).toMatchObject({
    username: 'owner@fuel.example',
    password: createHash('sha256').update(DEMO_PASSWORD).digest('hex'),
    application: 'merchant',
    applicationType: 'web',
  });
  expect(body).not.toHaveProperty('fiCode');
});

test('the form names what is missing or malformed', async ({ page, merchantUrl }) => {
  await page.goto(signInUrl(merchantUrl));
  await submitSignIn(page, '', '');
  await expect(page.getByText('Email is required')).toBeVisible();
  await expect(page.getByText('Password is required')).toBeVisible();
  await expect(page.getByLabel('Email')).toBeFocused();

  await submitSignIn(page, 'owner.market.example');
  await expect(page.getByText('Email is invalid')).toBeVisible();
});

test('a wrong password gets a 3-second toast, and keeps what was typed', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 401/);
  await page.clock.install();
  await page.goto(signInUrl(merchantUrl));
  await expect(signInHeading(page)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await submitSignIn(page, 'owner@fuel.example', 'Wrong#2026pass');

  const message = 'The email or password is incorrect.';
  await expect(page.getByRole('alert')).toHaveText(message);
  await page.clock.runFor(2900);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.clock.runFor(600);
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByRole('note')).toHaveText(message);
  await expect(page.getByLabel('Email')).toHaveValue('owner@fuel.example');
});

test('damaged or blocked storage does not stand in the way', async ({ page, merchantUrl }) => {
  await page.goto(signInUrl(merchantUrl));
  await page.evaluate(() => localStorage.setItem('root', '{"state":{"auth":'));
  await page.reload();
  await expect(signInHeading(page)).toBeVisible();

  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    Object.defineProperty(window, 'sessionStorage', { get: refuse });
  });
  await page.reload();
  await submitSignIn(page, 'owner@fuel.example');
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
});
