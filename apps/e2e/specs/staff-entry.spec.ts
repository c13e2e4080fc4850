import { expectAccessible } from '../support/accessibility';
import {
  button,
  continueTo,
  fillBusinessInfo,
  fillPersonalInfo,
  stepHeading,
  uniqueBusinessName,
} from '../support/application-form';
import { signIn } from '../support/sign-in';
import { newApplicant } from '../support/sign-up';
import { expect, test } from '../support/test';

test('staff keep an application as a draft, then save it without documents', async ({
  page,
  backOfficeUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 4\d\d.*submit/);
  const businessName = uniqueBusinessName();
  const reviewHeading = page.getByRole('heading', { name: businessName, level: 1 });
  const started = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().endsWith('/applications'))
      started.push(request);
  });

  await signIn(page, `${backOfficeUrl}/#/applications/new`, 'rm@bank.example');
  await button(page, 'Continue').click();
  await expect(page.getByText('Email is required')).toBeVisible();
  await expect(button(page, 'Save as draft')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Transactions' }).click();
  await expect(stepHeading(page, 'Personal info')).toBeHidden();
  expect(started).toEqual([]);

  await page.goBack();
  await fillPersonalInfo(page);
  await page.getByLabel("Owner's email").fill('owner@market.example');
  await expect(page.getByText('Draft saved')).toBeVisible();
  await expect(page.getByLabel("Owner's email")).toBeFocused();
  await page.reload();
  await fillBusinessInfo(page, businessName, 'NGO');
  await button(page, 'Save as draft').click();
  await expect(reviewHeading).toBeVisible();
  expect(started).toHaveLength(1);

  await page.goto(`${page.url()}/edit`);
  await expect(page.getByText('0 of 10 provided')).toBeVisible();
  const dialog = page.getByRole('dialog');
  await button(page, 'Save without documents').click();
  await expect(dialog).toContainText('Documents cannot be added afterwards.');
  await button(dialog, 'Save without documents').click();

  // Only the server knows that the address is taken.
  await expect(page.getByLabel("Owner's email")).toBeFocused();
  await expect(page.getByLabel("Owner's email")).toHaveAccessibleDescription(/already used/);
  await page.getByLabel("Owner's email").fill(newApplicant().email);
  await continueTo(page, 'Business info');
  await continueTo(page, 'Upload documents');
  await button(page, 'Save without documents').click();
  await button(dialog, 'Save without documents').click();
  await expect(reviewHeading).toBeVisible();
  await expect(page.getByText('Pending', { exact: true }).first()).toBeVisible();

  await page.goto(`${page.url()}/edit`);
  await expect(page).not.toHaveURL(/edit/);
});
