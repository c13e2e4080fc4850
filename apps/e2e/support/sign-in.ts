import { expect, type Page } from '@playwright/test';
import { inAnyLanguage } from './words';

export const DEMO_PASSWORD = 'Demo#2026pass';

/** `appUrl` may carry a query, such as `?lng=ar`. */
export const signInUrl = (appUrl: string) => new URL('#/sign-in', appUrl).href;

export const accountButton = (page: Page) =>
  page.getByRole('button', { name: inAnyLanguage('Account') });

export const signInHeading = (page: Page) =>
  page.getByRole('heading', { name: inAnyLanguage('Sign in') });

export async function submitSignIn(page: Page, email: string, password = DEMO_PASSWORD) {
  await page.getByLabel(inAnyLanguage('Email')).fill(email);
  await page.getByLabel(inAnyLanguage('Password')).fill(password);
  await page.getByRole('button', { name: inAnyLanguage('Sign in') }).click();
}

/** Opens an address of either app, in any language, and signs in on the way to it. */
export async function signIn(page: Page, url: string, email: string) {
  // With no route, the merchant app would show its landing page.
  await page.goto(url.includes('#') ? url : signInUrl(url));
  await submitSignIn(page, email);
  await expect(accountButton(page)).toBeVisible();
}

export async function logOut(page: Page) {
  await accountButton(page).click();
  await page.getByRole('menuitem', { name: inAnyLanguage('Log out') }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: inAnyLanguage('Log out') })
    .click();
  await expect(signInHeading(page)).toBeVisible();
}
