import { expectWholeColumn, totalsOf } from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const AMOUNT = /[\d,.]+\sIQD/;

test('the dashboard leads from each figure to its rows', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  const card = (name) => page.getByRole('region', { name });

  /** Follows a link that shows an amount, and finds that amount as the list's gross total. */
  async function followToTotal(link, follow = () => link.click()) {
    const words = (await link.getAttribute('aria-label')) ?? (await link.textContent());
    await follow();
    await expect(page.getByRole('heading', { name: 'Transactions', exact: true })).toBeVisible();
    await expect(totalsOf(page)).toContainText([`Gross${AMOUNT.exec(words)[0]}`]);
  }

  await test.step('a failure is said in place, and can be retried', async () => {
    allowConsoleErrors(/status of 503/);
    await page.route('**/merchant/dashboard', (route) => route.fulfill({ status: 503 }));
    await signIn(page, `${merchantUrl}/#/dashboard?period=lastMonth`, 'owner@market.example');
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
    await page.unroute('**/merchant/dashboard');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(card('Best selling products')).toBeVisible();
  });

  await test.step('a headline figure', async () => {
    const sales = totalsOf(page).getByRole('link', { name: /^Sales/ });
    await expect(sales).toContainText(/(Up|Down) .+%/);
    await followToTotal(sales);
    await page.goBack();
  });

  await test.step('a point of the chart, by keyboard', async () => {
    const points = card('Sales by day').getByRole('link');
    await points.first().focus();
    await page.keyboard.press('ArrowRight');
    await expect(points.nth(1)).toBeFocused();
    await followToTotal(points.nth(1), () => page.keyboard.press('Enter'));
    await page.goBack();
  });

  await test.step("an outlet's bar", async () => {
    const outlets = card('Top performing outlets');
    await followToTotal(outlets.getByRole('link', { name: 'Basra Corniche' }));
    await expectWholeColumn(page, 'Outlet name', 'Basra Corniche');
    await page.goBack();
  });

  await test.step('a chart is also a table, and follows the outlet selector', async () => {
    await page.getByRole('banner').getByLabel('Outlet').click();
    await page.getByRole('option', { name: 'Basra Corniche' }).click();
    const outlets = card("Outlets' transactions");
    await expect(outlets.getByRole('listitem')).toHaveCount(1);
    await outlets.getByRole('button', { name: 'Show as a table' }).click();
    await expect(outlets.getByRole('row').last()).toContainText('Basra Corniche100%');
  });
});
