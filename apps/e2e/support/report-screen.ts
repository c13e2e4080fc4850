import { expect, type Page } from '@playwright/test';
import { phrase, say } from './words';

/** Rows that have loaded: skeleton rows and the header have no link. */
export const rowsOf = (page: Page) => page.getByRole('row').filter({ has: page.getByRole('link') });

export const chip = (page: Page, label: string) =>
  page
    .getByRole('group', { name: say('Filters') })
    .getByRole('button', { name: new RegExp(`^${phrase(say(label)).source}`, 'i') });

export const totalsOf = (page: Page) =>
  page.getByRole('region', { name: say('Totals in {{currency}}') });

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

export async function chooseInChip(page: Page, label: string, option: string | RegExp) {
  await chip(page, label).click();
  await page.getByRole('checkbox', { name: option, exact: true }).check();
  await page.getByRole('button', { name: say('Apply') }).click();
}

export async function typePeriod(page: Page, from: string, to: string) {
  await chip(page, 'Transaction date').click();
  await page.getByRole('textbox', { name: say('From') }).fill(from);
  await page.getByRole('textbox', { name: say('To') }).fill(to);
  await page.getByRole('button', { name: say('Apply') }).click();
}

/** Grouped in threes, and without fils where there are none. */
const forReading = (amount) => amount.replace(/\.000$/, '').replace(/\B(?=(\d{3})+\b)/g, ',');

/** Checks the cards on screen against totals as the server sends them: these, and no others. */
export async function expectTotals(page: Page, totals) {
  await expect(totalsOf(page)).toHaveText(
    totals.map(({ currency, rows, gross, fee, net }) => {
      const money = (amount) => `${forReading(amount)} ${currency}`;
      const count = say('{{count, number}} transactions', { count: rows });
      const [netLine, grossLine] = [
        phrase(say('Net'), '·', count, money(net)),
        phrase(say('Gross'), money(gross)),
      ];
      return new RegExp(`^${phrase(netLine, grossLine, say('Fees'), money(fee)).source}$`);
    }),
  );
}
