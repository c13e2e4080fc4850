import { chooseInLanguageMenu } from '../support/languages';
import { rowsOf } from '../support/report-screen';
import { DEMO_PASSWORD, signInHeading, signInUrl, submitSignIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const SIGN_IN = { en: 'Sign in', ar: 'تسجيل الدخول' };

async function expectLanguage(page, language) {
  await expect(signInHeading(page)).toHaveText(SIGN_IN[language]);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
}

test('Arabic mirrors the shell, and is remembered', async ({ page, merchantUrl }) => {
  await page.goto(signInUrl(`${merchantUrl}/?lng=en`));
  await chooseInLanguageMenu(page, 'العربية');
  await expectLanguage(page, 'ar');
  await page.reload();
  await expectLanguage(page, 'ar');

  await submitSignIn(page, 'owner@fuel.example');
  const sidebar = await page.getByRole('navigation', { name: 'القائمة الرئيسية' }).boundingBox();
  const content = await page.getByRole('main').boundingBox();
  expect(sidebar.x).toBeGreaterThan(content.x);
});

test.describe('in a browser set to Kurdish', () => {
  test.use({ locale: 'ku' });

  test('Sorani has its own dates, and the digits that the user prefers', async ({
    page,
    merchantUrl,
  }) => {
    await page.goto(`${merchantUrl}/#/transactions`);
    await page.getByLabel('ئیمەیڵ', { exact: true }).fill('owner@fuel.example');
    await page.getByLabel('وشەی نهێنی', { exact: true }).fill(DEMO_PASSWORD);
    await page.getByRole('button', { name: 'چوونەژوورەوە', exact: true }).click();
    const row = rowsOf(page).first();
    await expect(row.locator('time').first()).toHaveText(/^\d+ [\p{Script=Arabic} ]+ \d{4}/u);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ckb');

    async function expectArabicIndic() {
      await expect(row.locator('time').first()).toHaveText(/^[٠-٩]+ \D+$/);
      await expect(row).toContainText(/[٠-٩]٬[٠-٩]{3}\S* IQD/);
      // A card's number is an identifier.
      await expect(row).toContainText(/\*\d{4}/);
    }
    await chooseInLanguageMenu(page, /١٢٣/);
    await expectArabicIndic();
    await page.reload();
    await expectArabicIndic();
  });
});

test.describe('in a browser set to Iraqi Arabic', () => {
  test.use({ locale: 'ar-IQ' });

  test('each source of the language outranks the one before', async ({
    page,
    context,
    merchantUrl,
  }) => {
    await page.goto(signInUrl(merchantUrl));
    await expectLanguage(page, 'ar');

    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.setItem('i18nextLng', 'en');
    });
    await page.reload();
    await expectLanguage(page, 'en');

    await page.evaluate(() => localStorage.setItem('i18nextLng', 'ar'));
    await page.reload();
    await expectLanguage(page, 'ar');

    await context.addCookies([{ name: 'i18next', value: 'en', url: merchantUrl }]);
    await page.reload();
    await expectLanguage(page, 'en');

    await page.goto(signInUrl(`${merchantUrl}/?lng=ar-IQ`));
    await expectLanguage(page, 'ar');
  });

  test('a text that Arabic lacks is shown in English', async ({ page, merchantUrl }) => {
    await page.route('**/locales/ar.json', (route) =>
      route.fulfill({ json: { auth: { signIn: SIGN_IN.ar } } }),
    );
    await page.goto(signInUrl(merchantUrl));
    await expectLanguage(page, 'ar');
    await expect(page.getByLabel('Password')).toBeVisible();
  });

  test('Arabic is asked for five more times, then English stands in', async ({
    page,
    merchantUrl,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/status of 503/);
    let attempts = 0;
    await page.route('**/locales/ar.json', (route) => {
      attempts += 1;
      return route.fulfill({ status: 503 });
    });
    await page.clock.install();
    await page.goto(signInUrl(merchantUrl));
    await expect(async () => {
      await page.clock.runFor(6000);
      expect(await signInHeading(page).count()).toBe(1);
    }).toPass({ intervals: [100] });
    await expectLanguage(page, 'en');
    expect(attempts).toBe(6);

    await page.unroute('**/locales/ar.json');
    await chooseInLanguageMenu(page, 'العربية');
    await expectLanguage(page, 'ar');
  });
});
