import type { Page } from '@playwright/test';
import { expect } from './test';

export const PHONE_SCREEN = { width: 390, height: 844 };

/** A payer's address, as a message holds it. */
export const PAY_ADDRESS = /https?:\/\/\S+\/pay\/#\/[\w-]+/;

const SANDBOX_BUTTONS = {
  approve: /^(Approve|قبول)$/,
  decline: /^(Decline|رفض)$/,
  timeOut: /^(Time out|انتهاء المهلة)$/,
};

export const payButton = (page: Page) =>
  page.getByRole('button', { name: /^(Pay |ادفع |Try again|إعادة المحاولة)/ });

/** From an open link, in either language: presses Pay, and answers on the sandbox's page. */
export async function answerInSandbox(page: Page, outcome: keyof typeof SANDBOX_BUTTONS) {
  await payButton(page).click();
  await page.getByRole('button', { name: SANDBOX_BUTTONS[outcome] }).click();
}

/** Opens a link on a phone-sized screen in a new tab, pays it, and closes the tab. */
export async function payOnPhone(portal: Page, address: string) {
  const page = await portal.context().newPage();
  await page.setViewportSize(PHONE_SCREEN);
  await page.goto(address);
  await answerInSandbox(page, 'approve');
  await expect(
    page.getByRole('heading', { name: /Payment successful|تم الدفع بنجاح/ }),
  ).toBeVisible();
  await page.close();
}
