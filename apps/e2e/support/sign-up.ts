import { expect, type Page } from '@playwright/test';
import { createHash, randomInt, randomUUID } from 'node:crypto';
import { newestCode, newestLink } from './inbox';
import { DEMO_PASSWORD } from './sign-in';
import { say } from './words';

const merchantUrl = () => process.env.E2E_MERCHANT_URL;

/** Details that no other test uses. The password is the one that `signIn` types. */
export function newApplicant() {
  const line = String(randomInt(10_000_000)).padStart(7, '0');
  return {
    email: `applicant-${randomUUID().slice(0, 8)}@shop.example`,
    phone: `+964781${line}`,
    /** As people in Iraq write it. */
    localPhone: `0781 ${line.slice(0, 3)} ${line.slice(3)}`,
    password: DEMO_PASSWORD,
  };
}

export async function submitSignUp(page: Page, { email, localPhone, password }) {
  await page.getByLabel(say('Email')).fill(email);
  await page.getByLabel(say('Mobile number')).fill(localPhone);
  await page.getByLabel(say('Password')).fill(password);
  await page.getByLabel(say('Confirm password')).fill(password);
  await page.getByRole('button', { name: say('Create account') }).click();
}

export async function submitCode(page: Page, code: string) {
  await page.getByLabel(say('Verification code')).fill(code);
  await page.getByRole('button', { name: say('Verify') }).click();
}

/** Takes a stranger through sign-up and both verifications, and leaves them at their application. */
export async function signUpOnScreen(page: Page, applicant = newApplicant()) {
  await page.goto(`${merchantUrl()}/#/sign-up`);
  await submitSignUp(page, applicant);
  await expect(page).toHaveURL(/#\/check-email/);
  await page.goto(await newestLink(page, applicant.email, '/verify-email'));
  await page.getByRole('link', { name: say('Continue') }).click();
  await submitCode(page, await newestCode(page, applicant.phone));
  await expect(page).toHaveURL(/#\/application/);
  return applicant;
}

async function post(page: Page, path: string, data: object) {
  const answer = await page.request.post(`${merchantUrl()}/api${path}`, { data });
  await expect(answer).toBeOK();
  return answer.json();
}

/** Makes an account that has verified nothing yet. The page is not signed in. */
export async function registerApplicant(page: Page, applicant = newApplicant()) {
  const { access_token } = await post(page, '/auth/signUp', {
    email: applicant.email,
    phoneNbr: applicant.phone,
    password: createHash('sha256').update(applicant.password).digest('hex'),
  });
  return { ...applicant, token: access_token };
}

export async function verifyEmail(page: Page, email: string) {
  const link = await newestLink(page, email, '/verify-email');
  const token = new URLSearchParams(link.split('?')[1]).get('token');
  await post(page, '/sso/verifyemail', { token });
}

/** Makes an account with both verifications done, through the API. The page is not signed in. */
export async function verifiedApplicant(page: Page, details = newApplicant()) {
  const applicant = await registerApplicant(page, details);
  await verifyEmail(page, applicant.email);
  const otp = await newestCode(page, applicant.phone);
  await post(page, '/sso/verifyotp', { phoneNbr: applicant.phone, otp });
  return applicant;
}
