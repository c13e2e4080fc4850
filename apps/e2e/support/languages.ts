import type { Page } from '@playwright/test';

/** Picks a language, or a kind of digits, in the header's menu. */
export async function chooseInLanguageMenu(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name: /English|العربية|کوردی/ }).click();
  await page.locator('[aria-pressed]').filter({ hasText: name }).click();
}
