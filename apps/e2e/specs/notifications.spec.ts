import { expectAccessible } from '../support/accessibility';
import { newTag } from '../support/orders';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a notification goes from its creation to its read mark, and into the audit log', async ({
  context,
  page: staff,
  backOfficeUrl,
  merchantUrl,
}) => {
  const tag = newTag();
  const title = `New payout times ${tag}`;

  await signIn(staff, `${backOfficeUrl}/#/notifications`, 'admin@bank.example');
  await staff.getByRole('button', { name: 'New notification' }).click();
  const form = staff.getByRole('dialog', { name: 'New notification' });
  await form.getByLabel('Name').fill(`Payouts ${tag}`);
  await form.getByLabel('Title').fill(title);
  await form.getByLabel('Message').fill('Payouts now leave at <b>noon</b>.');
  await form.getByRole('button', { name: 'Send' }).click();
  await expect(form.getByText('Choose at least one merchant')).toBeVisible();

  await form.getByLabel('Merchants', { exact: true }).fill('100000002');
  await staff.getByRole('option', { name: /100000002/ }).click();
  await expectAccessible(staff, '[role=dialog]');
  await form.getByRole('button', { name: 'Send' }).click();
  await expect(staff.getByRole('row', { name: title })).toContainText('0 of 1');

  const merchant = await context.newPage();
  await signIn(merchant, `${merchantUrl}/#/profile`, 'owner@fuel.example');
  await merchant.getByRole('button', { name: /^Notifications, unread/ }).click();
  await merchant.getByRole('link', { name: new RegExp(`${title}.*Unread`) }).click();
  await expect(merchant.getByRole('article')).toContainText('Payouts now leave at <b>noon</b>.');
  await merchant.keyboard.press('Escape');
  await expect(merchant.getByRole('row', { name: title })).not.toContainText('Unread');

  await staff.getByRole('link', { name: title }).click();
  const drawer = staff.getByRole('dialog');
  await expect(drawer).toContainText('1 of 1');
  await expect(drawer.getByRole('table', { name: 'Read by' })).toContainText('Mustafa Al-Obaidi');

  await staff.goto(`${backOfficeUrl}/#/audit-log?search=${tag}`);
  await staff
    .getByRole('row', { name: /Sara Kadhim Sent a notification/ })
    .getByRole('link')
    .click();
  await expect(drawer.getByRole('row', { name: `Title — ${title}` })).toBeVisible();
});
