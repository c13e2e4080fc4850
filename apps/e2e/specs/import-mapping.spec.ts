import { randomUUID } from 'node:crypto';
import { expectAccessible } from '../support/accessibility';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('an unknown layout is mapped and committed, and then recognised', async ({
  page,
  backOfficeUrl,
}) => {
  // A column of its own makes the layout one that no other run has saved.
  const run = randomUUID().slice(0, 8);
  const table = [
    ['MID', 'Txn Date', 'Value Date', 'Operation', 'Gross', 'Commission', `Memo ${run}`],
    [`M-${run}`, '01/03/2025', '02/03/2025', 'PUR', '12750', '127.5', ''],
    [`M-${run}`, '02/03/2025', '03/03/2025', 'Refund', '750', '0', ''],
  ];
  const upload = (rows) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'bank.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(rows.map((cells) => cells.join(';')).join('\n')),
    });
  async function choose(field, option) {
    await page.getByRole('textbox', { name: field, exact: true }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  }
  const drawer = page.getByRole('dialog', { name: 'Import', exact: true });
  const understood = page.getByRole('table', { name: 'Rows as understood' });

  await signIn(page, `${backOfficeUrl}/#/imports`, 'admin@bank.example');
  await upload(table);
  await drawer.getByRole('link', { name: 'Map the columns' }).click();

  await test.step('the rows follow each choice', async () => {
    await choose('Currency', 'The same for every row…');
    await choose('Currency of every row', 'IQD');
    await page.getByRole('button', { name: /^1 Mar 2025/ }).click();
    await expect(understood).toContainText('“PUR” is not a type');
    await choose('Meaning of “PUR”', 'Sale');
    await expect(understood).toContainText(/1 Mar 2025.*Sale12,750 IQD127.500 IQD12,622.500 IQD/);
    await expectAccessible(page);
  });

  await test.step('saving leads to the preview of the same upload', async () => {
    await page.getByLabel('Profile name').fill(`Bank ${run}`);
    await page.getByRole('button', { name: 'Save and preview' }).click();
    await expect(drawer).toContainText('Net · 2 transactions11,872.500 IQD');
    await drawer.getByRole('button', { name: 'Commit' }).click();
    const question = page.getByRole('dialog', { name: 'Commit this import?' });
    await question.getByRole('button', { name: 'Commit' }).click();
    await expect(drawer).toContainText('The file is stored');
    await page.keyboard.press('Escape');
    await expect(drawer).toBeHidden();
  });

  await test.step('the same columns in another order need no mapping', async () => {
    await upload(table.map((cells) => cells.toReversed()));
    await expect(drawer).toContainText(`Recognised by its columns as “Bank ${run}”`);
    await expect(drawer).toContainText('New transactions0Duplicates skipped2');
  });
});
