import { signIn } from '../support/sign-in';
import { newMember, signInElsewhere } from '../support/team';
import { expect, test } from '../support/test';

test('an admin unlocks, blocks, activates and removes an account', async ({
  page,
  backOfficeUrl,
}) => {
  const email = await newMember(page);
  const drawer = page.getByRole('dialog', { name: 'User', exact: true });
  const refusal = async () => (await (await signInElsewhere(page, email)).json()).code;

  async function act(name, status) {
    await drawer.getByRole('button', { name }).click();
    const question = page.getByRole('dialog', { name: `${name} this account?` });
    await question.getByRole('button', { name }).click();
    await expect(drawer.getByText(status, { exact: true })).toBeVisible();
  }

  for (const password of ['one', 'two', 'three']) await signInElsewhere(page, email, { password });
  expect(await refusal()).toBe('ACCOUNT_LOCKED');

  await signIn(page, `${backOfficeUrl}/#/users?status=locked`, 'admin@bank.example');
  await page.getByRole('searchbox').fill(email);
  await expect(page).toHaveURL(/search=/);
  await expect(page.getByRole('table').getByRole('link')).toHaveText([email]);
  await page.getByRole('link', { name: email }).click();
  await expect(drawer).toContainText('Password0 of 3');

  await drawer.getByRole('button', { name: 'Block' }).click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(drawer.getByRole('button', { name: 'Block' })).toBeFocused();

  await act('Unlock', 'Active');
  await expect(drawer).toContainText('Password3 of 3');
  await expect(page.getByText('No users match')).toBeVisible();
  await expect(await signInElsewhere(page, email)).toBeOK();

  await act('Block', 'Blocked');
  expect(await refusal()).toBe('ACCOUNT_BLOCKED');
  await act('Activate', 'Active');
  await expect(await signInElsewhere(page, email)).toBeOK();
  await act('Remove', 'Removed');
  expect(await refusal()).toBe('ACCOUNT_REMOVED');

  await drawer.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('link', { name: 'Due for cancellation' }).click();
  await expect(page.getByText('No account is due for cancellation')).toBeVisible();
});
