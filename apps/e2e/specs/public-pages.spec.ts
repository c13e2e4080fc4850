import { devices } from '@playwright/test';
import { randomInt, randomUUID } from 'node:crypto';
import { expectAccessible } from '../support/accessibility';
import { chooseInLanguageMenu } from '../support/languages';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a stranger reads what the portal offers, and its terms in two languages', async ({
  page,
  merchantUrl,
}) => {
  await page.goto(merchantUrl);
  await expect(page.getByText('The merchant portal of Two Rivers Bank')).toBeVisible();
  await expect(page.getByText('We reply within 3 business days')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Support/ })).toHaveAttribute(
    'href',
    'tel:+9647700000100',
  );

  await page.getByRole('link', { name: 'Terms and conditions' }).click();
  await expect(page.getByText(/portal that Two Rivers Bank/)).toBeInViewport();
  await chooseInLanguageMenu(page, 'العربية');
  await expect(page.getByRole('heading', { name: 'الحسابات غير النشطة' })).toBeVisible();

  await page.getByRole('link', { name: 'الانتقال إلى الصفحة الرئيسية' }).click();
  await page.getByRole('link', { name: 'إنشاء حساب' }).first().click();
  await expect(page).toHaveURL(/#\/sign-up$/);
});

test('an admin replaces the privacy policy, and goes back to the default', async ({
  page,
  context,
  merchantUrl,
  backOfficeUrl,
}) => {
  await signIn(page, `${backOfficeUrl}/#/legal?document=privacy`, 'admin@other.example');
  await page.getByRole('textbox', { name: 'Text' }).fill('# Our promise\n<b>No</b> tracking.');
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('heading')).toHaveText(
    'Our promise',
  );

  await page.getByText('Terms and conditions', { exact: true }).click();
  await page
    .getByRole('dialog', { name: 'Discard your changes?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByText('Your own text')).toBeVisible();

  const reader = await context.newPage();
  await reader.goto(`${merchantUrl}/#/privacy?fiCode=OTHER`);
  await expect(reader.getByText('<b>No</b> tracking.')).toBeVisible();
  await expect(reader.getByText('Last updated')).toBeVisible();

  await page.getByRole('button', { name: 'Go back to the default' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Go back to the default' }).click();
  await expect(page.getByRole('textbox', { name: 'Text' })).toHaveValue(/^This policy explains/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await reader.reload();
  await expect(reader.getByRole('heading', { name: 'What we collect' })).toBeVisible();
});

test.describe('on a phone', () => {
  const { defaultBrowserType, ...phone } = devices['Pixel 7'];
  test.use({ ...phone, permissions: ['clipboard-read', 'clipboard-write'] });

  test('the inbox shows a link as it arrives, and then a code to copy', async ({
    page,
    merchantUrl,
    backOfficeUrl,
  }) => {
    const email = `${randomUUID()}@shop.example`;
    const phoneNbr = `+964781${randomInt(1_000_000, 9_999_999)}`;
    await page.goto(`${backOfficeUrl}/#/inbox?search=${email}`);
    await expect(page.getByText('No messages for this recipient')).toBeVisible();

    await page.request.post(`${merchantUrl}/api/auth/signUp`, {
      data: { email, phoneNbr, password: 'a'.repeat(64) },
      headers: { 'accept-language': 'ar' },
    });
    const link = page.getByRole('article').getByRole('link');
    await expect(page.getByRole('article').getByRole('heading')).toHaveCSS('direction', 'rtl');
    await expectAccessible(page);
    const verified = page.waitForResponse('**/sso/verifyemail');
    await link.click();
    await verified;

    await page.goto(`${merchantUrl}/#/inbox`);
    await page.getByRole('searchbox').fill(phoneNbr);
    const text = page.getByRole('article').filter({ hasText: phoneNbr });
    await text.getByRole('button', { name: /^Copy/ }).click();
    await expect(page.getByText('Copied')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\d{6}$/);
  });
});
