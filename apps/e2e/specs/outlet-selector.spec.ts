import { signIn } from '../support/sign-in';
import { storedRoot } from '../support/stored-state';
import { expect, test } from '../support/test';

const selector = (page) => page.getByRole('banner').getByLabel('Outlet');

test('the selected outlet is remembered, unless it is gone', async ({ page, merchantUrl }) => {
  await signIn(page, merchantUrl, 'owner@market.example');
  await selector(page).click();
  await page.getByRole('option').nth(1).click();
  const root = await storedRoot(page);
  const [outlet] = root.state.dashboard.outlets;
  await page.reload();
  await expect(selector(page)).toHaveValue(outlet.outletName);
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();

  root.state.dashboard = { outlets: [{ ...outlet, outletId: 'GONE' }], outletId: 'GONE' };
  await page.evaluate((text) => localStorage.setItem('root', text), JSON.stringify(root));
  await page.reload();
  await expect(selector(page)).toHaveValue('All outlets');
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
});

test('an outlet on a later page of a long list can be found', async ({ page, merchantUrl }) => {
  const outlets = Array.from({ length: 620 }, (_, index) => ({
    id: `id-${index}`,
    merchantId: '100000002',
    outletId: `O${index}`,
    outletName: index === 619 ? 'محطة الأعظمية' : `Station ${index}`,
  }));
  await page.route('**/merchant/all/merchants/outlets', (route) => {
    const { cursor, limit } = route.request().postDataJSON();
    const end = Number(cursor) + limit;
    const nextCursor = end < outlets.length ? String(end) : null;
    return route.fulfill({ json: { data: outlets.slice(Number(cursor), end), nextCursor } });
  });
  await signIn(page, merchantUrl, 'owner@fuel.example');

  await selector(page).fill('الاعظميه');
  await expect(page.getByRole('option')).toHaveText([/محطة الأعظمية/]);
});
