import { readFileSync } from 'node:fs';
import { cellOf, csvRows, exportAs, pdfTexts, xlsxRows } from '../support/downloads';
import {
  chip,
  columnTexts,
  expectTotals,
  rowsOf,
  totalsOf,
  typePeriod,
} from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, journeyIn, test } from '../support/test';
import { say } from '../support/words';

// Only this file gives the bookshop any transactions, and its first test needs it to have none.

const fixture = (name) =>
  readFileSync(new URL(`../../api/test/fixtures/settlement/${name}`, import.meta.url));

async function importAsAdmin(context, backOfficeUrl, name, buffer) {
  const page = await context.newPage();
  await signIn(page, `${backOfficeUrl}/#/imports`, 'admin@bank.example');
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer });
  await page.getByRole('button', { name: say('Commit') }).click();
  await page
    .getByRole('dialog', { name: say('Commit this import?') })
    .getByRole('button', { name: say('Commit') })
    .click();
  await expect(
    page.getByText(say('The file is stored, and its merchants can see its rows.')),
  ).toBeVisible();
  await page.close();
}

test.describe(() => {
  journeyIn('ar');

  test('a settlement file goes in, and its merchant browses and exports it', async ({
    page,
    context,
    merchantUrl,
    backOfficeUrl,
    allowConsoleErrors,
  }) => {
    const file = fixture('clean.csv');
    const { from, to, totals } = JSON.parse(fixture('expected.json').toString()).filtered;
    const march = csvRows(file).filter((row) => row['Transaction Date'].startsWith('2025-03'));

    await test.step('at first there is nothing to see or to export', async () => {
      allowConsoleErrors(/status of 422/);
      await signIn(page, merchantUrl, 'owner@books.example');
      await expect(page.getByText(say('Your sales will appear here'))).toBeVisible();
      await page.getByRole('link', { name: say('Transactions') }).click();
      await expect(page.getByText(say('No transactions yet'))).toBeVisible();
      await page.getByRole('button', { name: say('Export') }).click();
      await page.getByRole('menuitem', { name: 'CSV' }).click();
      await expect(page.getByText(say('There is no data available to be exported'))).toBeVisible();
    });

    await importAsAdmin(context, backOfficeUrl, 'clean.csv', file);

    await test.step('March 2025 has exactly the expected totals', async () => {
      await page.reload();
      await expect(page.getByText(say('No transactions in this period'))).toBeVisible();
      await typePeriod(page, from, to);
      await expectTotals(page, totals);
      const position = say('{{first, number}}–{{last, number}} of {{total, number}}', {
        first: 1,
        last: 25,
        total: 238,
      });
      await expect(page.getByText(position)).toBeVisible();
      await expect(page).toHaveURL(`${merchantUrl}/#/transactions?from=${from}&to=${to}`);
    });

    await test.step('all three exports hold those rows', async () => {
      const summaries = (rows) =>
        rows.map((row) => `${cellOf(row, 'RRN')} ${Number(cellOf(row, 'Net Amount'))}`).toSorted();
      expect(summaries(csvRows(await exportAs(page, 'CSV')))).toEqual(summaries(march));
      expect(summaries(xlsxRows(await exportAs(page, 'XLSX')))).toEqual(summaries(march));

      const printed = pdfTexts(await exportAs(page, 'PDF')).filter((text) => /^\d{12}$/.test(text));
      expect(printed.toSorted()).toEqual(march.map((row) => row.RRN).toSorted());
    });
  });
});

test('figures that are easily got wrong are right on screen and in the export', async ({
  page,
  context,
  merchantUrl,
  backOfficeUrl,
}) => {
  const sales = [
    ['2027-02-28T21:30:00Z', '2027-03-02', '12750', '127.5', 'IQD'],
    ['2027-03-31T20:59:59.500Z', '2027-04-01', '137250', '0', 'IQD'],
    ['2027-03-31T21:00:00Z', '2027-04-01', '5000', '0', 'IQD'],
    ['2027-03-15T09:00:00Z', '2027-03-16', '40', '0', 'USD'],
    ...Array(137).fill(['2024-06-10T09:00:00Z', '2024-06-11', '1000', '10', 'IQD']),
  ];
  const lines = [
    'Merchant ID,Transaction Type,RRN,Transaction Date,Settlement Date,Amount,MDR,Settlement Currency',
    ...sales.map((sale, index) => ['100000003', 'SALE', `R${index}`, ...sale].join()),
  ];
  await importAsAdmin(context, backOfficeUrl, 'edges.csv', Buffer.from(lines.join('\n')));
  const address = `${merchantUrl}/#/transactions`;
  await signIn(page, `${address}?from=2027-03-01&to=2027-03-31`, 'owner@books.example');

  await test.step("a month is cut by Baghdad's clock, not the browser's", async () => {
    await expect(rowsOf(page).getByRole('link')).toHaveText([
      '31 Mar 2027, 23:59',
      '15 Mar 2027, 12:00',
      '1 Mar 2027, 00:30',
    ]);
    expect(csvRows(await exportAs(page, 'CSV')).map((row) => row.RRN)).toEqual(['R1', 'R3', 'R0']);
  });

  await test.step('dinars and dollars are totalled apart', async () => {
    await expect(totalsOf(page)).toContainText(['Gross150,000 IQD', 'Gross40.00 USD']);
  });

  await test.step('fils are never rounded away', async () => {
    await expect(rowsOf(page).last()).toContainText('12,750 IQD127.500 IQD12,622.500 IQD');
    await rowsOf(page).last().click();
    await expect(
      page.getByRole('region', { name: 'Breakdown' }).getByRole('definition'),
    ).toHaveText(['12,750 IQD', '-127.500 IQD', '12,622.500 IQD']);
    await page.keyboard.press('Escape');
  });

  await test.step('the same days by settlement date hold other rows', async () => {
    await chip(page, 'Transaction date').click();
    await page.getByRole('radiogroup').getByText('Settlement date').click();
    await expect.poll(() => columnTexts(page, 'RRN')).toEqual(['R3', 'R0']);
    await page.keyboard.press('Escape');
  });

  await test.step('an export from the third page holds every page', async () => {
    await page.goto(`${address}?from=2024-06-01&to=2024-06-30`);
    for (const position of ['1–25', '26–50']) {
      await expect(page.getByText(`${position} of 137`)).toBeVisible();
      await page.getByRole('button', { name: 'Next' }).click();
    }
    await expect(page.getByText('51–75 of 137')).toBeVisible();
    expect(new Set(csvRows(await exportAs(page, 'CSV')).map((row) => row.RRN)).size).toBe(137);

    await page.getByLabel('Rows per page').selectOption('100');
    await expect(page.getByText('1–100 of 137')).toBeVisible();
  });

  await test.step('the charts cut the month and part the currencies as the list does', async () => {
    await page.goto(`${merchantUrl}/#/dashboard?from=2027-03-01&to=2027-03-31`);
    const currencies = page.getByRole('navigation', { name: 'Currency' }).getByRole('link');
    const points = page.getByRole('group', { name: 'Sales by day' }).getByRole('link');
    const daysWithSales = async () =>
      (await points.evaluateAll((links) => links.map((link) => link.ariaLabel)))
        .map((label) => label.split('. ')[0].replace(/\s/g, ' '))
        .filter((day) => /: [1-9]/.test(day));

    await expect(currencies).toContainText(['150,000 IQD', '40.00 USD']);
    await expect(points).toHaveCount(31);
    expect(await daysWithSales()).toEqual(['1 Mar 2027: 12,750 IQD', '31 Mar 2027: 137,250 IQD']);
    await currencies.last().click();
    await expect.poll(daysWithSales).toEqual(['15 Mar 2027: 40.00 USD']);

    await page.goBack();
    await expect(currencies.first()).toHaveAttribute('aria-current', 'true');
    await points.last().click();
    await expect.poll(() => columnTexts(page, 'RRN')).toEqual(['R1']);
  });
});
