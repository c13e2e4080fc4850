import { expectAccessible } from '../support/accessibility';
import {
  button,
  chooseFile,
  continueTo,
  documentSlot,
  fillBusinessInfo,
  fillDate,
  fillPersonalInfo,
  stepHeading,
  uploadDocument,
} from '../support/application-form';
import { largePhoto, pdfFile } from '../support/document-files';
import { accountButton, logOut, signIn } from '../support/sign-in';
import { verifiedApplicant } from '../support/sign-up';
import { expect, test } from '../support/test';

const LIMIT_BYTES = 2 * 1024 * 1024;

function birthOfSomeoneNearly18() {
  const birth = new Date();
  birth.setUTCFullYear(birth.getUTCFullYear() - 18, birth.getUTCMonth(), birth.getUTCDate() + 3);
  return birth.toISOString().slice(0, 10);
}

test('a draft outlasts a failed save, a reload and a new sign-in', async ({
  page,
  context,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_INTERNET_DISCONNECTED/);
  const { email } = await verifiedApplicant(page);
  await signIn(page, merchantUrl, email);

  await fillPersonalInfo(page, birthOfSomeoneNearly18());
  await button(page, 'Continue').click();
  await expect(page.getByText('You must be 18 or older')).toBeVisible();
  await expect(page.getByLabel('Day', { exact: true })).toBeFocused();
  await expectAccessible(page);

  await fillDate(page, '۱۹۸۸-03-٧');
  await continueTo(page, 'Business info');
  await expect(page.getByText('Draft saved')).toBeVisible();

  await context.setOffline(true);
  await page.getByLabel('Business name').fill('Typed offline');
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('Draft saved')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Business name')).toHaveValue('Typed offline');

  await page.getByLabel('Business name').fill('Typed on the way out');
  await page.evaluate(() => (location.hash = '/profile'));
  await expect(stepHeading(page, 'Business info')).toBeHidden();
  await expect(accountButton(page)).toBeVisible();
  await logOut(page);

  await signIn(page, merchantUrl, email);
  await expect(page.getByLabel('Business name')).toHaveValue('Typed on the way out');
  await page.getByRole('link', { name: 'Profile summary' }).click();
  await expect(page.getByText('7 Mar 1988')).toBeVisible();
  await button(page, 'Submit application').click();
  await expect(page.getByLabel('Industry')).toBeFocused();
  await expect(page.getByText('Email is required')).toBeVisible();
  await expectAccessible(page);
});

test('a large photo is scaled down upright, and a large PDF is never sent', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 4\d\d.*documents/);
  await signIn(page, merchantUrl, (await verifiedApplicant(page)).email);
  await fillPersonalInfo(page);
  await continueTo(page, 'Business info');
  await fillBusinessInfo(page, 'Zainab Trading', 'Individual');
  await continueTo(page, 'Upload documents');
  await expect(page.getByText('0 of 4 provided')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(page.getByText('ID or passport is required')).toBeVisible();

  const uploads = [];
  page.on('request', (request) => request.url().endsWith('/documents') && uploads.push(request));
  const identity = documentSlot(page, 'ID or passport');
  await chooseFile(identity, pdfFile('scan.pdf', LIMIT_BYTES));
  await expect(identity).toContainText('You exceeded the file limit of 2 MB.');
  expect(uploads).toEqual([]);

  await chooseFile(identity, { ...pdfFile('notes.pdf'), buffer: Buffer.from('Only text') });
  await expect(identity).toContainText('This file is not a whole PDF, JPEG or PNG.');

  const photo = await largePhoto(page, 'passport.jpeg');
  expect(photo.buffer.length).toBeGreaterThan(LIMIT_BYTES);
  await uploadDocument(page, 'ID or passport', photo);
  await expect(page.getByText('ID or passport is required')).toBeHidden();
  await expectAccessible(page);

  await button(identity, 'View').click();
  const stored = page.getByRole('dialog').getByRole('img', { name: 'ID or passport' });
  await expect(page.getByRole('dialog')).toContainText('passport.jpg');
  await expect(stored).toHaveJSProperty('naturalHeight', 3200);
  await expect(stored).toHaveJSProperty('naturalWidth', 2400);
  await page.keyboard.press('Escape');

  await button(identity, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByText('0 of 4 provided')).toBeVisible();
});
