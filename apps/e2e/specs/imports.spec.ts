import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/accessibility';
import { chooseInChip, rowsOf } from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

/** Two sales and a refund of a merchant that no other test, or run, knows. */
function settlementFile(secondAmount = '2500000') {
  const merchant = `M-${randomUUID().slice(0, 8)}`;
  const lines = [
    'Merchant ID,Outlet ID,Outlet Name,Transaction Type,Amount,MDR,Transaction Date,Settlement Date,Settlement Currency,Card Type',
    ...['Sale,12750,127.5', `Sale,${secondAmount},0`, 'Refund,750,0'].map(
      (sale, day) =>
        `${merchant},${merchant}-1,فرع أربيل,${sale},2025-03-1${day},2025-03-16,IQD,${day === 0 ? 'Qi Card' : 'VISA'}`,
    ),
  ];
  return { name: `${merchant}.csv`, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}

const upload = (page, file) => page.locator('input[type=file]').setInputFiles(file);
const drawerOf = (page) => page.getByRole('dialog', { name: /^(Import|استيراد ملف)$/ });

async function decide(page, action) {
  await drawerOf(page).getByRole('button', { name: action }).click();
  const question = page.getByRole('dialog', { name: `${action} this import?` });
  await question.getByRole('button', { name: action }).click();
}

test('a file is previewed and committed, and adds nothing the second time', async ({
  page,
  backOfficeUrl,
}) => {
  const file = settlementFile();
  const drawer = drawerOf(page);
  await signIn(page, `${backOfficeUrl}/#/imports`, 'admin@bank.example');
  await upload(page, file);

  await test.step('the preview shows what the file holds and what is new', async () => {
    await expect(drawer).toContainText('Net · 3 transactions2,511,872.500 IQD');
    await expect(drawer).toContainText('10 Mar 2025 – 12 Mar 2025');
    await expect(drawer).toContainText(/New transactions3Duplicates skipped0New merchantsM-/);
    await expect(drawer).toContainText('فرع أربيل');
    await expectAccessible(page);
  });

  await test.step('Escape closes the confirmation and leaves the preview', async () => {
    await drawer.getByRole('button', { name: 'Commit' }).click();
    const question = page.getByRole('dialog', { name: 'Commit this import?' });
    await expect(question).toContainText(`3 rows from ${file.name}`);
    await page.keyboard.press('Escape');
    await expect(question).toBeHidden();
    await expect(page).toHaveURL(/open=/);
  });

  await test.step('once committed, it keeps its address', async () => {
    await decide(page, 'Commit');
    await expect(drawer).toContainText('The file is stored');
    await page.reload();
    await expect(drawer).toContainText('The file is stored');
    await page.keyboard.press('Escape');
    await expect(drawer).toBeHidden();
  });

  await test.step('the same file again has only duplicates', async () => {
    await upload(page, file);
    await expect(drawer).toContainText('committing it adds nothing');
    await expect(drawer).toContainText('New transactions0Duplicates skipped3');
    await decide(page, 'Discard');
    await expect(drawer).toContainText('This preview was discarded');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('row').filter({ hasText: file.name })).toContainText([
      'Discarded',
      'Committed',
    ]);
  });

  await test.step('its merchant leads to its rows, where its own card type is on offer', async () => {
    await page.getByRole('link', { name: file.name }).last().click();
    await drawer.getByRole('link', { name: /^M-/ }).click();
    await expect(rowsOf(page)).toHaveCount(3);
    await chooseInChip(page, 'Card type', 'QI CARD');
    await expect(rowsOf(page)).toHaveText([/12,622.500 IQD/]);
  });
});

test('a bad row is named by row, column and cause, in either language', async ({
  page,
  backOfficeUrl,
}) => {
  const drawer = drawerOf(page);
  await signIn(page, `${backOfficeUrl}/#/imports`, 'admin@bank.example');
  await upload(page, settlementFile('25OO'));

  await expect(drawer.getByRole('cell')).toHaveText(['3', 'Amount', /“25OO” is not an amount/]);
  await expect(drawer.getByRole('alert')).toContainText('Nothing was stored');
  await expect(drawer.getByRole('button', { name: 'Commit' })).toBeHidden();

  await page.goto(`${backOfficeUrl}/?lng=ar${new URL(page.url()).hash}`);
  await expect(drawer.getByRole('cell')).toHaveText(['3', 'Amount', /25OO.*ليست مبلغاً/]);
  await expectAccessible(page);
});

test('a filled-in template is imported, replaced and reversed', async ({ page, backOfficeUrl }) => {
  const drawer = drawerOf(page);
  await signIn(page, `${backOfficeUrl}/#/imports`, 'admin@bank.example');
  await page.getByRole('button', { name: 'Templates' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Authorizations' }).click();
  const template = await readFile(await (await saving).path(), 'utf8');

  const merchant = `M-${randomUUID().slice(0, 8)}`;
  const filledIn = (amount) => ({
    name: `${merchant}-${amount}.csv`,
    mimeType: 'text/csv',
    buffer: Buffer.from(
      template
        .replaceAll(',9000000', `,${merchant}`)
        .replace('900000001', merchant)
        .replace('25500.000', amount),
    ),
  });
  await upload(page, filledIn('1000'));
  await expect(drawer).toContainText('New authorizations1');
  await decide(page, 'Commit');

  await drawer.getByRole('button', { name: 'Replace with a corrected file' }).click();
  const replacing = page.getByRole('dialog', { name: 'Replace with a corrected file' });
  await replacing.locator('input[type=file]').setInputFiles(filledIn('2000'));
  await replacing.getByLabel('Reason').fill('The amount was wrong');
  await replacing.getByRole('button', { name: 'Upload and preview' }).click();
  await expect(drawer).toContainText(/Rows removed1.*2,000 IQD/);
  await decide(page, 'Commit');

  await drawer.getByRole('button', { name: 'Reverse' }).click();
  const reversing = page.getByRole('dialog', { name: 'Reverse this import?' });
  await reversing.getByLabel('Reason').fill('Sent by mistake');
  await reversing.getByRole('button', { name: 'Reverse' }).click();
  await expect(drawer).toContainText('This import was reversed');
  await expect(reversing).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const own = page.getByRole('row').filter({ hasText: merchant });
  await expect(own).toContainText(['AuthorizationsReversed', 'AuthorizationsReplaced']);
  await chooseInChip(page, 'Kind', 'Payouts');
  await expect(own).toHaveCount(0);
});

test('the demo offers a sample file', async ({ page, backOfficeUrl }) => {
  await signIn(page, `${backOfficeUrl}/#/imports`, 'admin@bank.example');
  await expect(page.getByRole('button', { name: 'Download the sample' })).toBeVisible();
  await page.getByRole('button', { name: 'Try a sample file' }).click();
  await expect(drawerOf(page)).toContainText('Ready to commit');
});
