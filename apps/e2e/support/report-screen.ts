import { expect, type Page } from '@playwright/test';

/** Rows that have loaded: skeleton rows and the header have no link. */
export const rowsOf = (page: Page) => page.getByRole('row').filter({ has: page.getByRole('link') });

export const chip = (page: Page, label: string) =>
  page
    .getByRole('group', { name: 'Filters' })
    .getByRole('button', { name: new RegExp(`^${label}`) });

export const totalsOf = (page: Page) => page.getByRole('region', { name: /^Totals in/ });

/** The texts of one column, top to bottom. */
export async function columnTexts(page: Page, header: string) {
  const headers = await page.getByRole('columnheader').allTextContents();
  return rowsOf(page)
    .locator(`td:nth-child(${headers.indexOf(header) + 1})`)
    .allTextContents();
}

/** Waits until a column has rows, and they all read the same. */
export async function expectWholeColumn(page: Page, header: string, text: string) {
  await expect.poll(async () => [...new Set(await columnTexts(page, header))]).toEqual([text]);
}

export async function chooseInChip(page: Page, label: string, option: string) {
  await chip(page, label).click();
  await page.getByRole('checkbox', { name: option, exact: true }).check();
  await page.getByRole('button', { name: 'Apply' }).click();
}

export async function typePeriod(page: Page, from: string, to: string) {
  await chip(page, 'Transaction date').click();
  await page.getByRole('textbox', { name: 'From' }).fill(from);
  await page.getByRole('textbox', { name: 'To', exact: true }).fill(to);
  await page.getByRole('button', { name: 'Apply' }).click();
}

/** Grouped in threes, and without fils where there are none. */
const forReading = (amount) => amount.replace(/\.000$/, '').replace(/\B(?=(\d{3})+\b)/g, ',');

/** Checks the cards on screen against totals as the server sends them: these, and no others. */
export async function expectTotals(page: Page, totals) {
  await expect(totalsOf(page)).toHaveText(
    totals.map(({ currency, rows, gross, fee, net }) => {
      const money = (amount) => `${forReading(amount)} ${currency}`;
      const count = `${rows} transaction${rows === 1 ? '' : 's'}`;
      return `Net · ${count}${money(net)}Gross${money(gross)}Fees${money(fee)}`;
    }),
  );
}
