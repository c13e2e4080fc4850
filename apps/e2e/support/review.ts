import { expect, type Page } from '@playwright/test';

// Each takes a page on which an admin is signed in to the back office, in English.

const button = (scope, name: string) => scope.getByRole('button', { name, exact: true });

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
  await dialog.getByLabel('What is wrong with it').fill(note);
  await button(dialog, 'Reject document').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Reject').click();
  await dialog.getByLabel('Reason of rejection').fill(reason);
  await button(dialog, 'Reject').click();
  await expect(page.getByText('Application rejected')).not.toHaveCount(0);
}

export async function approveApplication(page: Page, backOfficeUrl, businessName) {
  await openApplication(page, backOfficeUrl, businessName);
  await button(page, 'Approve').click();
  await button(page.getByRole('dialog'), 'Approve').click();
  await expect(page.getByText('Application approved')).toBeVisible();
}

/** The admin must be another than the one who approved. */
export async function validateApplication(page: Page, backOfficeUrl, businessName, { merchantId }) {
  const dialog = page.getByRole('dialog');
  await openApplication(page, backOfficeUrl, businessName);

  await button(page, 'Set up and validate').click();
  await dialog.getByLabel('Merchant ID').fill(merchantId);
  await dialog.getByLabel('Group ID').fill(`G-${merchantId}`);
  await dialog.getByLabel('Outlet ID 1').fill(`${merchantId}-1`);
  await button(dialog, 'Validate').click();
  await expect(page.getByText('Merchant validated')).toBeVisible();
}
