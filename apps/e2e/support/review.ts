import { expect, type Page } from '@playwright/test';
import { button } from './application-form';
import { phrase, say } from './words';

// Each takes a page on which an admin is signed in to the back office.

const expectInHistory = (page: Page, event: string) =>
  expect(page.getByRole('region', { name: say('History') })).toContainText(phrase(say(event)));

export async function openApplication(page: Page, backOfficeUrl: string, businessName: string) {
  await page.goto(`${backOfficeUrl}/#/applications`);
  await page.getByRole('searchbox').fill(businessName);
  await expect(page).toHaveURL(/search=/);
  await page.getByRole('link', { name: businessName }).click();
  await expect(page.getByRole('heading', { name: businessName, level: 1 })).toBeVisible();
}

/** Rejects the ID with `note`, and then the application with `reason`. */
export async function rejectApplication(page: Page, backOfficeUrl, businessName, { reason, note }) {
  const dialog = page.getByRole('dialog');
  await openApplication(page, backOfficeUrl, businessName);

  await button(page, 'Reject document').click();
  await dialog.getByLabel(say('What is wrong with it')).fill(note);
  await button(dialog, 'Reject document').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Reject').click();
  await dialog.getByLabel(say('Reason of rejection')).fill(reason);
  await button(dialog, 'Reject').click();
  await expectInHistory(page, 'Application rejected');
}

export async function approveApplication(page: Page, backOfficeUrl, businessName) {
  await openApplication(page, backOfficeUrl, businessName);
  await button(page, 'Approve').click();
  await button(page.getByRole('dialog'), 'Approve').click();
  await expectInHistory(page, 'Application approved');
}

/** The admin must be another than the one who approved. */
export async function validateApplication(page: Page, backOfficeUrl, businessName, { merchantId }) {
  const dialog = page.getByRole('dialog');
  await openApplication(page, backOfficeUrl, businessName);

  await button(page, 'Set up and validate').click();
  await dialog.getByLabel(say('Merchant ID')).fill(merchantId);
  await dialog.getByLabel(say('Group ID')).fill(`G-${merchantId}`);
  await dialog.getByLabel(say('Outlet ID {{number}}', { number: 1 })).fill(`${merchantId}-1`);
  await button(dialog, 'Validate').click();
  await expectInHistory(page, 'Merchant validated');
}
