import { expectAccessible } from '../support/accessibility';
import { chooseInChip, rowsOf } from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('an admin reads a wrong fee, resolves and reopens it, and enters a rate', async ({
  page,
  backOfficeUrl,
}) => {
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();

  await signIn(page, `${backOfficeUrl}/#/exceptions?merchantId=100000002`, 'admin@bank.example');
  await chooseInChip(page, 'Exception', 'Fee differs from contract');
  await expect(rowsOf(page)).toHaveCount(1);
  await rowsOf(page).getByRole('link').click();
  await expect(dialog).toContainText(/sale of 68,000\sIQD .* a difference of 340\sIQD/);
  await expectAccessible(page);

  await dialog.getByLabel('Note').fill('Credited with the next payout');
  await press('Mark as resolved');
  await expect(dialog).toContainText('admin@bank.example');
  await press('Reopen');
  await page
    .getByRole('dialog', { name: /^Reopen/ })
    .getByRole('button', { name: 'Reopen' })
    .click();
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('');

  await page.getByRole('link', { name: 'View the sale' }).click();
  await expect(page).toHaveURL(/#\/transactions/);
  await expect(dialog).toContainText('68,000 IQD');

  await page.goto(`${backOfficeUrl}/#/merchants/100000002/setup`);
  await press('Add rate');
  await dialog.getByLabel('Rate', { exact: true }).fill('١٫٧٥');
  await dialog.getByLabel('Card type').first().fill('unionpay');
  await press('Save');
  const added = page.getByRole('row', { name: /UNIONPAY 1\.75%/ });
  await added.getByRole('button', { name: 'Remove' }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(added).toHaveCount(0);
});
