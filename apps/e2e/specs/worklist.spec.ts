import { expectAccessible } from '../support/accessibility';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const CARD = '4111111111111111';

test('the worklist and the search lead staff and merchants to what they need', async ({
  page,
  backOfficeUrl,
  merchantUrl,
}) => {
  const search = page.getByRole('combobox', { name: 'Search' });
  const sent: string[] = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));

  await signIn(page, backOfficeUrl, 'rm@bank.example');
  const terminals = page.getByRole('region', { name: 'Silent terminals' });
  await expect(page.getByRole('region', { name: 'Falling sales' })).toContainText('All clear');
  await expect(page.getByRole('region', { name: 'Late feeds' })).toBeHidden();
  await terminals.getByRole('link', { name: '10000303' }).click();
  await expect(page).toHaveURL(/#\/merchants\/100000001/);

  // As an Arabic keyboard sends Ctrl+K.
  await page.locator('body').dispatchEvent('keydown', { key: 'ن', code: 'KeyK', ctrlKey: true });
  await search.fill('مكتبه دجله');
  await expect(page.getByRole('option', { name: 'مكتبة دجلة', selected: true })).toBeVisible();
  await expectAccessible(page, '[role=dialog]');
  await search.press('Enter');
  await expect(page).toHaveURL(/#\/merchants\/100000003/);

  await signIn(page, merchantUrl, 'owner@market.example');
  await page.keyboard.press('Control+k');
  await search.fill('transac');
  await search.press('Enter');
  await expect(page.getByRole('heading', { name: 'Transactions', level: 1 })).toBeVisible();
  const lastFour = /\*(\d{4})/.exec(
    await page
      .getByText(/\*\d{4}/)
      .first()
      .innerText(),
  )[1];

  await page.getByRole('searchbox').fill(CARD);
  await expect(page).toHaveURL(/search=411111\*{6}1111/);
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  const answered = page.waitForResponse('**/api/search');
  await search.fill(CARD);
  await answered;
  expect(sent.join()).not.toContain(CARD);

  await search.fill(lastFour);
  await page.getByRole('group', { name: 'Transactions' }).getByRole('option').first().click();
  await expect(page.getByRole('dialog', { name: 'Transaction' })).toContainText(lastFour);
});
