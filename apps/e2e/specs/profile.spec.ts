import { readFile } from 'node:fs/promises';
import { generate } from 'otplib';
import { expectAccessible } from '../support/accessibility';
import {
  accountButton,
  DEMO_PASSWORD,
  logOut,
  signIn,
  signInHeading,
  submitSignIn,
} from '../support/sign-in';
import { submitCode } from '../support/sign-up';
import { newMember, signInElsewhere } from '../support/team';
import { expect, test } from '../support/test';

const NEW_PASSWORD = 'Tigris#2027river';
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:142.0) Gecko/20100101 Firefox/142.0';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function confirmPassword(within, action) {
  await within.getByLabel('Current password').fill(DEMO_PASSWORD);
  await press(within, action);
}

async function keepRecoveryCodes(within) {
  await expect(within.getByRole('button', { name: 'Done' })).toBeDisabled();
  await within.getByLabel('I have saved these codes').check();
  await press(within, 'Done');
}

test('two-step sign-in is set up, takes a code or a recovery code, and is turned off', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 401.*\/auth$/);
  const email = await newMember(page);
  const dialog = page.getByRole('dialog');
  const card = page.getByRole('region', { name: 'Two-step sign-in' });
  await signIn(page, `${merchantUrl}/#/profile`, email);
  await press(card, 'Set up');
  await confirmPassword(dialog, 'Continue');
  const secret = (await dialog.getByRole('code').innerText()).replaceAll(' ', '');
  await expectAccessible(page);
  await dialog.getByLabel('Code from the app').fill(await generate({ secret }));
  await press(dialog, 'Turn on');

  const download = page.waitForEvent('download');
  await press(dialog, 'Download');
  const codes = await dialog.getByRole('listitem').allInnerTexts();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(codes.join('\r\n'));
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await keepRecoveryCodes(dialog);
  await expect(card.getByText('On', { exact: true })).toBeVisible();

  await logOut(page);
  await submitSignIn(page, email);
  // The present code is spent, and the server takes the next one early.
  await submitCode(page, await generate({ secret, epoch: Math.floor(Date.now() / 1000) + 30 }));
  await logOut(page);
  await submitSignIn(page, email);
  await press(page, 'Use a recovery code');
  await page.getByLabel('Recovery code').fill(codes[0]);
  await press(page, 'Verify');

  await accountButton(page).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await press(card, 'Renew recovery codes');
  await confirmPassword(dialog, 'Renew recovery codes');
  await expect(dialog.getByRole('listitem')).toHaveCount(codes.length);
  await expect(dialog).not.toContainText(codes[1]);
  await keepRecoveryCodes(dialog);
  await press(card, 'Turn off');
  await confirmPassword(dialog, 'Turn off');
  await expect(card.getByText('Off', { exact: true })).toBeVisible();
});

test('a user signs a device out, changes their password and removes their account', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 400.*\/account\/password$/);
  const email = await newMember(page);
  const dialog = page.getByRole('dialog');
  const devices = page.getByRole('region', { name: 'Signed-in devices' }).getByRole('listitem');
  await signInElsewhere(page, email, { device: 'Nightly export' });
  await signInElsewhere(page, email, { device: FIREFOX });
  await signIn(page, `${merchantUrl}/#/profile`, email);
  await expect(devices).toHaveText([/This device/, /Firefox on Windows/, /Nightly export/]);
  await press(devices.nth(1), 'Sign out');
  await expect(devices).toHaveText([/This device/, /Nightly export/]);

  async function changePassword(current, next) {
    await dialog.getByLabel('Current password').fill(current);
    await dialog.getByLabel('New password').fill(next);
    await dialog.getByLabel('Confirm password').fill(next);
    await press(dialog, 'Change password');
  }
  await press(page, 'Change password');
  await changePassword(DEMO_PASSWORD, DEMO_PASSWORD);
  await expect(dialog).toContainText('The new password must differ from the current one');
  await changePassword('Not#mine2026', NEW_PASSWORD);
  await expect(dialog).toContainText('The password is incorrect');
  await changePassword(DEMO_PASSWORD, NEW_PASSWORD);
  await expect(devices).toHaveText([/This device/]);
  await expect(await signInElsewhere(page, email, { password: NEW_PASSWORD })).toBeOK();

  await press(page, 'Remove account');
  await dialog.getByLabel('To confirm, type your email').fill('someone@else.example');
  await press(dialog, 'Remove account');
  await expect(dialog).toContainText('This is not the email of your account');
  await dialog.getByLabel('To confirm, type your email').fill(email);
  await press(dialog, 'Remove account');
  await expect(signInHeading(page)).toBeVisible();
  await expect(page.getByText('Account has been removed')).toBeVisible();
});

// Only `tajir serve` has this stage, so the demo's answers are made to look like its own.
test('staff who must set up two-step sign-in see their recovery codes before moving on', async ({
  page,
  backOfficeUrl,
}) => {
  let isSetUp = false;
  await page.route(/\/api\/auth(\/session)?$/, async (route) => {
    const session = await (await route.fetch()).json();
    const stage = { currentStage: 'setUpTwoStep', grants: ['session:manage', 'account:manage'] };
    await route.fulfill({ json: isSetUp ? session : { ...session, ...stage } });
  });
  await page.route('**/account/two-step', (route) =>
    route.fulfill({ json: { secret: 'JBSWY3DP', uri: 'otpauth://totp/rm?secret=JBSWY3DP' } }),
  );
  await page.route('**/account/two-step/confirm', (route) => {
    isSetUp = true;
    return route.fulfill({ json: { recoveryCodes: ['ABCD-EFGH-JKMN-PQRS'] } });
  });

  await signIn(page, `${backOfficeUrl}/#/transactions`, 'rm@bank.example');
  await confirmPassword(page, 'Continue');
  await page.getByLabel('Code from the app').fill('123456');
  await press(page, 'Turn on');
  await expect(page.getByText('ABCD-EFGH-JKMN-PQRS')).toBeVisible();
  await expectAccessible(page);
  await keepRecoveryCodes(page);
  await expect(page.getByRole('link', { name: 'Transactions' })).toBeVisible();
});
