import type { Page } from '@playwright/test';
import { LANGUAGES } from '@tajir/domain';
import { startTour, TOURS } from '../screens/tours';
import { accessibilityFaults } from '../support/accessibility';
import { watchForEnglish } from '../support/english-texts';
import { expect, test } from '../support/test';

/** Axe sees each screen twice, which covers both directions and both colour schemes. */
const SCHEME_FOR_AXE = { en: 'light', ar: 'dark' };

/** The frame is the same around every screen, so it is checked with the first alone. */
async function partToCheck(page: Page, isFirst: boolean) {
  if ((await page.locator('[aria-modal]').count()) > 0) return '[aria-modal]';
  return isFirst || (await page.locator('nav ~ main').count()) === 0 ? 'html' : 'main';
}

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

for (const tour of TOURS) {
  test(`${tour.app}, ${tour.name}: accessible and translated`, async ({ page }) => {
    const englishOnScreen = watchForEnglish(page);
    const openIn = startTour(page, tour);
    const faults = [];

    for (const language of LANGUAGES) {
      const colorScheme = SCHEME_FOR_AXE[language];
      await page.emulateMedia({ colorScheme });
      await openIn(language);

      for (const [index, screen] of tour.screens.entries()) {
        await test.step(`${screen.name} in ${language}`, async () => {
          await screen.open(page, language);
          await expect(page.locator('html')).toHaveAttribute('lang', language);
          const found = [
            ...(colorScheme
              ? await accessibilityFaults(page, await partToCheck(page, index === 0))
              : []),
            ...(language === 'en' ? [] : await englishOnScreen()).map((text) => `English: ${text}`),
          ];
          faults.push(...found.map((fault) => `${screen.name} in ${language}: ${fault}`));
        });
      }
    }
    expect(faults).toEqual([]);
  });
}
