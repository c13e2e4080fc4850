import { randomUUID } from 'node:crypto';
import { newestLink } from '../support/inbox';
import { accountButton, DEMO_PASSWORD, logOut, signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a super admin switches institution and adds a manager, who joins and signs in', async ({
  page,
  backOfficeUrl,
}) => {
  const email = `${randomUUID().slice(0, 8)}@other.example`;
  const table = page.getByRole('table');
  await signIn(page, `${backOfficeUrl}/#/managers`, 'super@bank.example');
  await expect(table).toContainText('rm@bank.example');

  await page.getByRole('banner').getByLabel('Institution').click();
  await page.getByRole('option', { name: 'Zagros Payments' }).click();
  await expect(page.getByRole('navigation', { name: 'Main' })).toContainText('Zagros Payments');
  await expect(page.getByText('rm@bank.example')).toBeHidden();

  await page.getByRole('button', { name: 'Invite relationship manager' }).click();
  await page.getByLabel('First name').fill('Dilan');
  await page.getByLabel('Last name').fill('Rashid');
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByRole('button', { name: 'Send invitation' }).click();
  await expect(table.getByRole('row', { name: email })).toContainText('Invited');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto(await newestLink(page, email, '/accept-invitation'));
  await expect(page.getByLabel('First name')).toHaveValue('Dilan');
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByLabel('Confirm password').fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Accept invitation' }).click();
  await expect(accountButton(page)).toBeVisible();

  await logOut(page);
  await signIn(page, backOfficeUrl, email);
  await expect(page.getByRole('navigation', { name: 'Main' })).toContainText('Zagros Payments');
  await expect(page.getByRole('link', { name: 'Relationship managers' })).toBeHidden();
});
