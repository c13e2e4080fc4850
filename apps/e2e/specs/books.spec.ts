import { csvRows, exportAs } from '../support/downloads';
import {
  chooseInChip,
  columnTexts,
  expectWholeColumn,
  rowsOf,
  totalsOf,
} from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a payout opens down to its transactions, and a statement takes an opening balance', async ({
  page,
  merchantUrl,
  backOfficeUrl,
}) => {
  await test.step('the merchant follows the short payout to its transactions', async () => {
    await signIn(page, `${merchantUrl}#/payouts`, 'owner@market.example');
    await chooseInChip(page, 'Reconciliation', 'Not reconciled');
    await expectWholeColumn(page, 'Reconciliation', 'Not reconciled');
    const [count] = await columnTexts(page, 'Transactions');

    await rowsOf(page).first().click();
    const drawer = page.getByRole('dialog', { name: 'Payout' });
    await expect(drawer.getByRole('note')).toContainText('The bank credited 25,000 IQD less');
    await drawer.getByRole('link', { name: /^View its/ }).click();
    await expect(totalsOf(page)).toContainText([`Net · ${count} transaction`]);
  });

  await test.step('an admin enters an opening balance, and its month opens with it', async () => {
    await signIn(page, `${backOfficeUrl}#/statements?merchantId=100000002`, 'admin@bank.example');
    await page.getByRole('button', { name: 'Enter opening balance' }).click();
    const form = page.getByRole('dialog');
    await form.getByLabel('At the start of').selectOption({ index: 1 });
    const month = await form.getByLabel('At the start of').inputValue();
    await form.getByLabel('Balance', { exact: true }).fill('١٢٥٬٠٠٠٫٥');
    await form.getByRole('button', { name: 'Save' }).click();

    await rowsOf(page)
      .filter({ has: page.locator(`time[datetime="${month}"]`), hasText: '125,000.500 IQD' })
      .click();
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
      'Opening balance125,000.500 IQD',
    );
    const [opening] = csvRows(await exportAs(page, 'CSV'));
    expect(opening).toMatchObject({ Entry: 'Opening balance', Balance: '125000.500' });
  });
});
