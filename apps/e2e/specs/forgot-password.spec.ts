import { devices } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { newestCode, newestLink } from '../support/inbox';
import { accountButton, signInUrl, submitSignIn } from '../support/sign-in';
import { submitCode, verifiedApplicant } from '../support/sign-up';
import { expect, test } from '../support/test';

const NEW_PASSWORD = 'Tigris#2027river';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function submitNewPassword(page) {
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await page.getByLabel('Confirm password').fill(NEW_PASSWORD);
  await page.getByRole('button', { name: 'Save password' }).click();
}

test.describe('on a phone', () => {
  const { defaultBrowserType, ...phone } = devices['Pixel 7'];
  test.use(phone);

  test('an emailed link sets a new password, once', async ({
    page,
    merchantUrl,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/status of 400/);
    const { email } = await verifiedApplicant(page);
    await page.clock.setFixedTime(Date.now());
    await page.goto(`${merchantUrl}/#/forgot-password`);
    await page.getByRole('textbox', { name: 'Email' }).fill(email);
    await page.getByRole('button', { name: 'Send link' }).click();
    await expect(heading(page)).toHaveText('Check your email');
    await page.reload();
    await expect(page.getByRole('button', { name: 'Resend link in' })).toBeDisabled();
    await expectAccessible(page);

    const link = await newestLink(page, email, '/reset-password');
    await page.goto(link);
    await expect(page.getByLabel('Email')).toHaveValue(email);
    await expectAccessible(page);
    await submitNewPassword(page);
    await expect(heading(page)).toHaveText('Password changed');

    await page.goto(link);
    await submitNewPassword(page);
    await expect(page.getByRole('main')).toContainText('This link has already been used.');
    await page.getByRole('link', { name: 'Ask for a new link' }).click();
    await expect(heading(page)).toHaveText('Reset your password');
  });
});

test('three wrong passwords lock an account, and a texted code opens it again', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 40[13]/);
  const { email, phone, localPhone, password } = await verifiedApplicant(page);
  await page.clock.setFixedTime(Date.now());
  await page.goto(signInUrl(merchantUrl));
  for (const [typed, refusal] of [
    ['Wrong#1', /incorrect/],
    ['Wrong#2', /incorrect/],
    ['Wrong#3', /locked for 30 min/],
    [password, /locked/],
  ]) {
    await Promise.all([page.waitForResponse('**/api/auth'), submitSignIn(page, email, typed)]);
    await expect(page.getByRole('note')).toHaveText(refusal);
  }

  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await page.getByText('Code by SMS').click();
  await page.getByLabel('Mobile number').fill(localPhone);
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(heading(page)).toHaveText('Enter your code');
  await expect(page.getByText(`+964 ${localPhone.slice(1)}`)).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Resend code in' })).toBeDisabled();
  await expectAccessible(page);
  await submitCode(page, await newestCode(page, phone));
  await submitNewPassword(page);

  await expect(heading(page)).toHaveText('Password changed');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await submitSignIn(page, email, NEW_PASSWORD);
  await expect(accountButton(page)).toBeVisible();
});
