import { expectAccessible } from '../support/accessibility';
import { csvRows, exportAs } from '../support/downloads';
import {
  chip,
  chooseInChip,
  columnTexts,
  expectWholeColumn,
  rowsOf,
  totalsOf,
  typePeriod,
} from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const OWNER = 'owner@market.example';

test('filters and order narrow the list, and live in the address', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/transactions`, OWNER);
  await chip(page, 'Transaction date').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Last 12 months' }).click();
  await chooseInChip(page, 'Type', 'Sale');
  await chooseInChip(page, 'Currency', 'IQD');
  await chooseInChip(page, 'Outlet', 'Basra Corniche');
  await chip(page, 'Amount').click();
  await page.getByLabel('Minimum').fill('٢٥٬٠٠٠');
  await page.keyboard.press('Enter');
  const byAmount = page.getByRole('columnheader', { name: 'Amount', exact: true });
  for (const order of ['descending', 'ascending']) {
    await byAmount.getByRole('button').click();
    await expect(byAmount).toHaveAttribute('aria-sort', order);
  }

  await page.reload();
  await expect(page).toHaveURL(/\?period=last12Months&/);
  await expectWholeColumn(page, 'Outlet name', 'Basra Corniche');
  await expect(totalsOf(page)).toHaveCount(1);
  const amounts = (await columnTexts(page, 'Amount')).map((text) =>
    Number(text.replace(/\D/g, '')),
  );
  expect(amounts[0]).toBeGreaterThanOrEqual(25_000);
  expect(amounts).toEqual(amounts.toSorted((a, b) => a - b));
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(totalsOf(page)).toHaveCount(2);
  await page.goBack();
  await expect(chip(page, 'Outlet')).toContainText('Basra Corniche');

  await typePeriod(page, '٣١/٣/٢٠٢٥', '١/٣/٢٠٢٥');
  await expect(page.getByText('The end date is before the start date')).toBeVisible();
});

test('a change made before the last one has been drawn keeps both', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/transactions`, OWNER);
  const byAmount = page.getByRole('columnheader', { name: 'Amount', exact: true });
  await expect(rowsOf(page).first()).toBeVisible();

  await byAmount.getByRole('button').evaluate((button: HTMLElement) => {
    history.replaceState(history.state, '', `${location.hash}?currency=USD`);
    button.click();
  });

  await expect(page).toHaveURL(/\?currency=USD&sort=-amount$/);
});

test('a search that misses the period offers all time', async ({ page, merchantUrl }) => {
  await signIn(page, `${merchantUrl}/#/transactions?period=allTime&sort=transactionDate`, OWNER);
  await expect(rowsOf(page)).toHaveCount(25);
  const [oldestRrn] = await columnTexts(page, 'RRN');

  await page.goto(`${merchantUrl}/#/transactions?from=soon&type=gift&sort=%E0`);
  await expect(chip(page, 'Transaction date')).toContainText('Last 30 days');
  await page.getByRole('searchbox').fill(oldestRrn);
  await expect(page.getByText('No transactions match')).toBeVisible();
  await page.getByRole('button', { name: 'Search all time' }).click();
  await expectWholeColumn(page, 'RRN', oldestRrn);

  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(page.getByRole('searchbox')).toBeEmpty();
  await expect(rowsOf(page)).toHaveCount(25);
});

test('a terminal filter finds its rows, and a mistyped one finds nothing', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 404/);
  await signIn(page, `${merchantUrl}/#/transactions?period=last7Days`, OWNER);
  const rows = csvRows(await exportAs(page, 'CSV'));
  // A payment link's sale has no terminal, and other tests add those.
  const terminalId = rows.map((row) => row['Terminal ID']).find(Boolean);
  const count = rows.filter((row) => row['Terminal ID'] === terminalId).length;

  for (const [typed, outcome] of [
    [terminalId, new RegExp(` of ${count}$`)],
    ['no-such-terminal', 'No transactions match'],
  ]) {
    await chip(page, 'Terminal ID').click();
    await page.getByRole('textbox', { name: 'Terminal ID' }).fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByText(outcome)).toBeVisible();
  }
});

test('the choice of columns is remembered, and an export can follow it', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/transactions?period=yesterday`, OWNER);
  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('checkbox', { name: 'Batch number' }).check();
  await page.getByRole('checkbox', { name: 'MDR' }).uncheck();
  await page.reload();

  const headers = [
    'Transaction Date',
    'Transaction Type',
    'Outlet Name',
    'Card Number',
    'RRN',
    'Amount',
    'Net Amount',
    'Batch Number',
  ];
  await expect(page.getByRole('columnheader')).toHaveText(headers, { ignoreCase: true });
  expect(Object.keys(csvRows(await exportAs(page, 'CSV'))[0])).toHaveLength(28);

  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Only the visible columns' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  // Amounts never leave without their currency.
  expect(Object.keys(csvRows(await exportAs(page, 'CSV'))[0])).toEqual(
    headers.toSpliced(-1, 0, 'Settlement Currency'),
  );
});

test('a row opens by keyboard into a drawer that has its own address', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/transactions`, OWNER);
  await expect(rowsOf(page)).toHaveCount(25);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText(/^26–50 of/)).toBeVisible();
  const [rrn] = await columnTexts(page, 'RRN');
  const link = rowsOf(page).first().getByRole('link');
  const drawer = page.getByRole('dialog', { name: 'Transaction' });

  await link.press('Enter');
  await expect(drawer.getByRole('button', { name: `Copy ${rrn}`, exact: true })).toBeVisible();
  const address = page.url();

  await page.keyboard.press('Escape');
  await expect(link).toBeFocused();
  await expect(page.getByText(/^26–50 of/)).toBeVisible();

  await page.goto('about:blank');
  await page.goto(address);
  await expect(drawer).toContainText(rrn);
});

test('the selected outlet narrows the list and its export', async ({ page, merchantUrl }) => {
  await signIn(page, `${merchantUrl}/#/transactions?period=last7Days`, OWNER);
  await page.getByRole('banner').getByLabel('Outlet').click();
  await page.getByRole('option', { name: 'Basra Corniche' }).click();

  await expectWholeColumn(page, 'Outlet name', 'Basra Corniche');
  const rows = csvRows(await exportAs(page, 'CSV'));
  expect(new Set(rows.map((row) => row['Outlet Name']))).toEqual(new Set(['Basra Corniche']));
});

test('a cashier sees one outlet, whatever the address asks for', async ({ page, merchantUrl }) => {
  await signIn(page, `${merchantUrl}/#/transactions?outletId=100003`, 'cashier@market.example');
  await expectWholeColumn(page, 'Outlet name', 'Al-Mansour');
  await expect(chip(page, 'Outlet')).toHaveCount(0);
});

test('a list that fails says so in place, and loads on a retry', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  await page.route('**/merchant/transactions/**', (route) => route.abort());
  await signIn(page, `${merchantUrl}/#/transactions`, OWNER);
  await expect(page.getByRole('alert').filter({ hasText: 'Network Error' })).toHaveCount(2);
  await expect(page.getByText('No transactions')).toHaveCount(0);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(rowsOf(page)).toHaveCount(25);
});

test('staff see all their merchants or find one, and the address keeps it', async ({
  page,
  backOfficeUrl,
}) => {
  await signIn(page, `${backOfficeUrl}/#/transactions`, 'rm@bank.example');
  const picker = page.getByRole('textbox', { name: 'Merchant' });
  await expect(picker).toHaveValue('All merchants');
  await expect.poll(() => columnTexts(page, 'Merchant name')).toContain('أسواق النخيل');

  await picker.fill('الفرات');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await picker.fill('اسواق');
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toContainText(
    'أسواق النخيل',
  );
  await picker.press('Enter');
  await chooseInChip(page, 'Outlet', 'Online store');

  await page.reload();
  await expect(picker).toHaveValue('أسواق النخيل');
  await expectWholeColumn(page, 'Outlet name', 'Online store');

  await page.getByRole('button', { name: 'Show all merchants' }).click();
  await expect(picker).toHaveValue('All merchants');
  await expect(page).not.toHaveURL(/merchantId|outletId/);
});

test.describe('in Arabic, in the dark', () => {
  test.use({ locale: 'ar-IQ', colorScheme: 'dark' });

  test('the list, calendar, drawer and export are all Arabic', async ({ page, merchantUrl }) => {
    await signIn(page, `${merchantUrl}/#/transactions?period=last7Days&type=sale`, OWNER);
    await expectWholeColumn(page, 'نوع العملية', 'بيع');
    await expect(page.getByText(/^من 1 إلى 25 من أصل \d+$/)).toBeVisible();
    expect(csvRows(await exportAs(page, 'CSV'))[0]).toHaveProperty('صافي المبلغ');

    await page.getByRole('button', { name: 'آخر 7 أيام' }).click();
    await page.getByRole('textbox', { name: 'من', exact: true }).fill('١/٣/٢٠٢٥');
    await expect(page.getByRole('button', { name: 'آذار 2025', exact: true })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await rowsOf(page).first().click();
    await expect(page.getByRole('region', { name: 'تفصيل المبلغ' })).toBeVisible();
  });
});
