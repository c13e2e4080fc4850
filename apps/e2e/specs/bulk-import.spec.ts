import { expectAccessible } from '../support/accessibility';
import { newTag } from '../support/orders';
import { rowsOf } from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test("a web shop's product file goes through the mapping step", async ({ page, merchantUrl }) => {
  const tag = newTag();
  const lines = [
    'ID,Type,SKU,Name,Stock,Sale price,Regular price,Categories',
    `1,variable,${tag}-set,Tea set,,,,Kitchen`,
    `2,simple,${tag}-pot,Teapot,,15000,18000,Kitchen`,
    `3,simple,${tag}-glass,إستكان,,,"1,250",Kitchen`,
  ];
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const field = (name) => page.getByRole('textbox', { name, exact: true });

  await signIn(page, `${merchantUrl}/#/products`, 'owner@market.example');
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page.getByLabel('File to import').setInputFiles({
    name: 'shop.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(lines.join('\n')),
  });

  await expect(field('Sale price')).toHaveValue('Regular price');
  await field('Default for Outlet ID').click();
  await page.getByRole('option').first().click();
  await expect(page.getByText('Still needed: Cost price · Quantity')).toBeVisible();
  await expect(button('Continue')).toBeDisabled();
  await field('Default for Cost price').fill('0');
  await field('Default for Quantity').fill('١٢');
  await expect(page.getByRole('table', { name: 'Rows as understood' })).toContainText('18,000 IQD');
  // Scrolled, the back link is half under the header, which axe takes for a small target.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await button('Continue').click();

  await expect(page.getByRole('table', { name: 'Problems' })).toContainText('Regular price');
  await expect(button('Import')).toBeDisabled();
  await page.getByLabel('Leave out the rows with problems (1)').check();
  await button('Import').click();
  await button('Import', page.getByRole('dialog')).click();
  await expect(page.getByRole('heading', { name: 'The products were imported' })).toBeVisible();

  await page.goto(`${merchantUrl}/#/products?search=${tag}`);
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(rowsOf(page).filter({ hasText: 'إستكان' })).toContainText('1,250 IQD');
});
