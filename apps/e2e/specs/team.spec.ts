import { expectAccessible } from '../support/accessibility';
import { newestLink } from '../support/inbox';
import { accountButton, DEMO_PASSWORD, signIn, signInHeading } from '../support/sign-in';
import { newMemberEmail } from '../support/team';
import { expect, test } from '../support/test';

const rowOf = (page, table, email) =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: email });

const scope = (page, name) => page.getByRole('banner').getByLabel(name, { exact: true });

async function choose(page, email, action) {
  await page.getByRole('button', { name: `Actions for ${email}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function accept(page, email) {
  await page.goto(await newestLink(page, email, '/accept-invitation'));
  await page.getByLabel('First name').fill('Sajjad');
  await page.getByLabel('Last name').fill('Naji');
  await page.getByLabel(/^(New p|P)assword$/).fill(DEMO_PASSWORD);
  await page.getByLabel('Confirm password').fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Accept invitation' }).click();
  await expect(accountButton(page)).toBeVisible();
}

test('an owner invites a cashier to one outlet, widens their access and removes them', async ({
  page,
  browser,
  merchantUrl,
}) => {
  const email = newMemberEmail();
  const dialog = page.getByRole('dialog');
  await signIn(page, `${merchantUrl}/#/team`, 'owner@fuel.example');
  await page.getByRole('button', { name: 'Invite member' }).click();
  await dialog.getByLabel('Email').fill(email);
  await dialog.getByRole('radio', { name: 'Only chosen outlets' }).check();
  await dialog.getByRole('button', { name: 'Send invitation' }).click();
  await expect(dialog).toContainText('At least one outlet is required');
  await dialog.getByRole('checkbox', { name: 'Najaf Highway' }).check();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Send invitation' }).click();
  await expect(rowOf(page, 'Open invitations', email)).toContainText('CashierNajaf Highway');

  const member = await browser.newPage();
  await accept(member, email);
  await member.getByRole('link', { name: 'Roles and permissions' }).click();
  const manageTeam = rowOf(member, 'What each role may do', 'Invite, change and remove');
  await expect(manageTeam.getByRole('img', { name: 'Allowed', exact: true })).toHaveCount(1);
  await expect(member.getByRole('button', { name: 'Invite member' })).toBeHidden();
  await scope(member, 'Outlet').click();
  await expect(member.getByRole('option')).toHaveText(['All outlets', /Najaf Highway/]);

  await page.reload();
  await choose(page, email, 'Change role and outlets');
  await expect(dialog.getByRole('checkbox', { name: 'Najaf Highway' })).toBeChecked();
  await dialog.getByRole('radio', { name: 'Accountant' }).check();
  await dialog.getByRole('checkbox', { name: '200001' }).check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(rowOf(page, 'Members', email)).toContainText('Accountant2 outlets');
  await member.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(member.getByRole('option', { name: '200001' })).toBeVisible();

  await choose(page, email, 'Remove');
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('The member was removed')).toBeVisible();
  await expect(rowOf(page, 'Members', email)).toBeHidden();
  await member.reload();
  await expect(signInHeading(member)).toBeVisible();
  await member.close();
});

test('an outlet is found among hundreds, and the invitation is sent again and withdrawn', async ({
  page,
  merchantUrl,
}) => {
  const email = newMemberEmail();
  const dialog = page.getByRole('dialog');
  await page.route('**/merchant/all/merchants/outlets', async (route) => {
    const { data } = await (await route.fetch()).json();
    const others = Array.from({ length: 400 }, (_, index) => ({
      ...data[0],
      outletId: `O${index}`,
      outletName: `Station ${index}`,
    }));
    await route.fulfill({ json: { data: [...others, ...data], nextCursor: null } });
  });
  await signIn(page, `${merchantUrl}/#/team`, 'owner@fuel.example');
  await page.getByRole('button', { name: 'Invite member' }).click();
  await dialog.getByLabel('Email').fill(email);
  await dialog.getByRole('radio', { name: 'Only chosen outlets' }).check();
  await dialog.getByRole('searchbox').fill('محطه');
  await dialog.getByRole('button', { name: 'Choose all matches' }).click();
  await expect(dialog).toContainText('2 of 403 chosen');
  await dialog.getByRole('button', { name: 'Send invitation' }).click();
  const firstLink = await newestLink(page, email);

  await choose(page, email, 'Send again');
  await expect.poll(() => newestLink(page, email)).not.toBe(firstLink);
  await page.reload();
  await expect(rowOf(page, 'Open invitations', email)).toContainText('2 outlets');
  await choose(page, email, 'Withdraw');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: `Actions for ${email}` })).toBeFocused();
  await choose(page, email, 'Withdraw');
  await dialog.getByRole('button', { name: 'Withdraw' }).click();
  await expect(rowOf(page, 'Open invitations', email)).toBeHidden();
});

test('a switch to a SUB merchant starts every tab afresh', async ({
  page,
  context,
  merchantUrl,
}) => {
  const firstRow = (tab) => tab.getByRole('table').getByRole('row').nth(1);
  await signIn(page, `${merchantUrl}/#/transactions`, 'owner@cafes.example');
  await scope(page, 'Outlet').click();
  await page.getByRole('option', { name: 'Al-Rasheed Street' }).click();
  const otherTab = await context.newPage();
  await otherTab.goto(`${merchantUrl}/#/transactions`);
  await firstRow(otherTab).getByRole('link').click();
  await expect(otherTab.getByRole('dialog')).toContainText('Al-Rasheed Street');

  await scope(page, 'Merchant').click();
  await page.getByRole('option', { name: '100000901' }).click();
  for (const tab of [page, otherTab]) {
    await expect(tab).toHaveURL(/#\/transactions$/);
    await expect(scope(tab, 'Merchant')).toHaveValue('مقهى الرشيد في البصرة');
    await expect(scope(tab, 'Outlet')).toHaveValue('All outlets');
    await expect(firstRow(tab)).toContainText('Al-Ashar');
  }
  await page.reload();
  await expect(firstRow(page)).toContainText('Al-Ashar');
});
