import { expectAccessible } from '../support/accessibility';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test("an admin sets up a merchant's invoicing", async ({
  page,
  backOfficeUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/400/);
  const card = (name) => page.getByRole('region', { name });
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await signIn(page, `${backOfficeUrl}/#/merchants`, 'admin@bank.example');
  await page.getByRole('searchbox').fill('100000901');
  await expect(page.getByRole('table').getByRole('link')).toHaveCount(1);
  await page.getByRole('table').getByRole('link').click();
  await page.getByRole('tab', { name: 'Setup' }).click();

  await press('Edit services');
  await dialog.getByRole('switch', { name: /^Refunds/ }).check();
  await dialog.getByLabel('Eligible currencies').first().fill('USD');
  await page.getByRole('option', { name: 'USD' }).click();
  await page.keyboard.press('Tab');
  await press('Save');
  await expect(card('Invoicing services')).toContainText('RefundsOn');

  await press('Edit surcharges');
  const inDollars = dialog.getByRole('group', { name: 'Surcharge in USD' });
  await inDollars.getByText('Fixed amount').click();
  await inDollars.getByRole('textbox').fill('0.305');
  await press('Save');
  await expect(inDollars).toContainText('at most 2 decimals');
  await inDollars.getByRole('textbox').fill('٠٫٣');
  await press('Save');

  await press('Edit outlets');
  await dialog.getByRole('checkbox', { name: /Al-Ashar/ }).uncheck();
  await press('Save');

  await press('Connect a gateway');
  await expect(dialog).toContainText('No gateway address is allowed yet');
  await dialog.getByLabel('Address').first().fill(backOfficeUrl);
  await dialog.getByLabel('API username').fill('cafe');
  await press('Test connection');
  await expect(dialog).toContainText("not on the operator's list");
  await expectAccessible(page);

  await page.reload();
  await expect(card('Dynamic surcharge')).toContainText('IQDNoneUSD0.30 USD');
  await expect(card('Invoicing outlets')).toContainText('No outlet can invoice');
  await expect(card('Payment gateway')).toContainText('Sandbox');
});
