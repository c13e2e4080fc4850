import { csvRows, exportAs } from '../support/downloads';
import { chooseInChip, columnTexts, expectWholeColumn, rowsOf } from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('an owner follows an outlet to its declines, and compares outlets in analytics', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/outlets`, 'owner@market.example');
  await rowsOf(page).filter({ hasText: 'Basra Corniche' }).click();
  await page.getByRole('link', { name: 'View authorizations' }).click();
  await chooseInChip(page, 'Response', 'Insufficient funds');
  await expectWholeColumn(page, 'Response', 'Insufficient funds · 51');
  await expectWholeColumn(page, 'Outlet name', 'Basra Corniche');
  await rowsOf(page).first().click();
  await page.reload();
  await expect(page.getByText('No money changed hands.')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'QR transactions' }).click();
  await expect(page.getByRole('heading', { name: 'QR transactions' })).toBeVisible();
  expect(new Set(csvRows(await exportAs(page, 'CSV')).map((row) => row.Source))).toEqual(
    new Set(['QR']),
  );

  async function choose(label, option) {
    await page.getByRole('textbox', { name: label, exact: true }).click();
    await page.getByRole('option', { name: option }).click();
  }
  await page.getByRole('link', { name: 'Advanced analytics' }).click();
  await choose('Outlets', 'Al-Mansour');
  await choose('Report', 'Outlet and terminal counts');
  await expect(page.getByRole('region', { name: 'Outlets' })).toHaveText('Outlets1');
  await expect.poll(() => columnTexts(page, 'Outlet name')).toEqual(['Al-Mansour']);

  await choose('Report', 'Authorizations by chain');
  await expectWholeColumn(page, 'Merchant name', 'أسواق النخيل');
});
