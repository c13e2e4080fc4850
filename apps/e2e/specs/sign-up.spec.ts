import { devices } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { newestCode, newestLink } from '../support/inbox';
import { chooseInLanguageMenu } from '../support/languages';
import { logOut, signIn, signInUrl, submitSignIn } from '../support/sign-in';
import { newApplicant, registerApplicant, submitCode, submitSignUp } from '../support/sign-up';
import { storedRoot } from '../support/stored-state';
import { expect, test } from '../support/test';

const heading = (page) => page.getByRole('heading', { level: 1 });
const storedAuth = async (page) => (await storedRoot(page)).state.auth;
const inArabicDigits = (text) => text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);

test('a stranger signs up and verifies email and phone, resuming after each break', async ({
  page,
  browser,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 40[09]/);
  const applicant = newApplicant();
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await page.goto(signInUrl(merchantUrl));
  await page.getByRole('link', { name: 'Sign up' }).click();

  await page.getByLabel('Confirm password').fill('Other');
  await page.getByLabel('Password', { exact: true }).fill('baghdad#1');
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByLabel('Email', { exact: true })).toBeFocused();
  await expect(page.getByText('Phone number is required')).toBeVisible();
  await expect(page.getByText('Passwords must match')).toBeVisible();
  await expect(page.getByText('Still needed:').locator('..')).toHaveText(/An uppercase letter/);
  await expectAccessible(page);

  await submitSignUp(page, { ...applicant, email: 'Owner@Market.example' });
  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(
    'This email address is already used.',
  );
  await submitSignUp(page, applicant);
  await expect(heading(page)).toHaveText('Check your email');

  await page.clock.setFixedTime(start + 25_000);
  await page.goto(`${merchantUrl}/#/transactions`);
  await page.reload();
  const resend = page.getByRole('button', { name: 'Resend link' });
  await expect(resend).toHaveText('Resend link in 0:35');
  await expect(resend).toBeDisabled();
  expect(await storedAuth(page)).toMatchObject({
    phone: applicant.phone,
    currentStage: 'verifyEmail',
    isEmailVerified: 1,
    timeUntilNextAttempt: 60,
    isResendOtpAvailable: false,
  });
  await page.clock.setFixedTime(start + 60_000);
  await resend.click();
  await expect(page.getByText('A new link is on its way.')).toBeVisible();
  await expect(resend).toBeDisabled();

  const onPhone = await browser.newPage(devices['Pixel 7']);
  await onPhone.goto(await newestLink(page, applicant.email, '/verify-email'));
  await expect(heading(onPhone)).toHaveText('Email verified');
  await onPhone.reload();
  await expect(onPhone.getByText('Continue on your computer.')).toBeVisible();
  await onPhone.close();
  await expect(heading(page)).toHaveText('Verify your mobile number');
  await expect(page.getByRole('button', { name: 'Resend code in' })).toBeDisabled();

  await logOut(page);
  await submitSignIn(page, applicant.email);
  const code = await newestCode(page, applicant.phone);
  await submitCode(page, code === '000000' ? '111111' : '000000');
  await expect(page.getByLabel('Verification code')).toHaveAccessibleDescription(/Tries left: 2/);
  await expectAccessible(page);

  await submitCode(page, inArabicDigits(code));
  await expect(page).toHaveURL(/#\/application/);
  expect(await storedAuth(page)).toMatchObject({
    currentStage: 'completeProfile',
    isEmailVerified: 2,
    isMobileVerified: 2,
    mobile: { code: '+964', number: expect.stringMatching(/^7\d{9}$/) },
    approved: false,
    validated: false,
    blocked: false,
    businessEmail: null,
    relationManager: null,
  });
});

test('an applicant mends a mistyped address, a dead link and a mistyped number', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 400/);
  const mistyped = await registerApplicant(page);
  const { email, phone, localPhone } = newApplicant();
  await signIn(page, merchantUrl, mistyped.email);
  await page.getByRole('button', { name: 'Change' }).click();
  await page.getByRole('button', { name: 'Start again' }).click();
  await submitSignUp(page, { ...mistyped, email });
  await expect(page.getByRole('main')).toContainText(email);
  await logOut(page);

  await page.goto(`${merchantUrl}/#/verify-email?token=guessed`);
  await expect(page.getByRole('main')).toContainText('This link is not valid.');
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: 'Send link' }).click();
  await expect(heading(page)).toHaveText('Check your email');
  await page.goto(await newestLink(page, email, '/verify-email'));
  await expect(heading(page)).toHaveText('Email verified');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sign in' }).click();
  await submitSignIn(page, email);
  await page.getByRole('button', { name: 'Change' }).click();
  await page.getByLabel('Mobile number').fill(localPhone);
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(page.getByRole('main')).toContainText(phone);
  await submitCode(page, await newestCode(page, phone));
  await expect(page).toHaveURL(/#\/application/);
});

test('messages follow the language that the applicant switches to', async ({
  page,
  merchantUrl,
}) => {
  const { email } = await registerApplicant(page);
  await signIn(page, merchantUrl, email);
  const saved = page.waitForResponse('**/api/account');
  await chooseInLanguageMenu(page, 'العربية');
  await saved;
  await page.getByRole('button', { name: 'إعادة إرسال الرابط' }).click();
  await expect(page.getByText('رابط جديد في طريقه إليك.')).toBeVisible();

  const inbox = await page.request.get(`${merchantUrl}/api/demo/inbox?search=${email}`);
  expect((await inbox.json()).data[0].subject).toMatch(/^\p{Script=Arabic}/u);
});
