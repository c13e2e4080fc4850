import type { Page } from '@playwright/test';

/** What the app keeps under its local-storage key, or null. */
export const storedRoot = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('root')));
