import type { Page } from '@playwright/test';
import { expect } from './test';
import { inAnyLanguage } from './words';

export const PHONE_SCREEN = { width: 390, height: 844 };

const SANDBOX_BUTTONS = { approve: 'Approve', decline: 'Decline', timeOut: 'Time out' };

export const payButton = (page: Page) =>
  page.getByRole('button', { name: inAnyLanguage('Pay {{amount}}', 'Try again') });

/** From an open link, in any language: presses Pay, and answers on the sandbox's page. */
export async function answerInSandbox(page: Page, outcome: keyof typeof SANDBOX_BUTTONS) {
  await payButton(page).click();
  await page.getByRole('button', { name: inAnyLanguage(SANDBOX_BUTTONS[outcome]) }).click();
}

/** Opens a link on a phone-sized screen in a new tab, pays it, and closes the tab. */
export async function payOnPhone(portal: Page, address: string) {
  const page = await portal.context().newPage();
  await page.setViewportSize(PHONE_SCREEN);
  await page.goto(address);
  await answerInSandbox(page, 'approve');
  await expect(
    page.getByRole('heading', { name: inAnyLanguage('Payment successful') }),
  ).toBeVisible();
  await page.close();
}
