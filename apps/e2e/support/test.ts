import { test as base, expect } from '@playwright/test';
import { speak } from './words';

interface Fixtures {
  /** With no trailing slash, like `backOfficeUrl`. */
  merchantUrl: string;
  backOfficeUrl: string;
  /** Excuses errors that the test provokes, such as Chromium's note of a refused call. */
  allowConsoleErrors: (...patterns: RegExp[]) => void;
}

/** A poll that is on its way when the user logs out is rightly refused. */
const POLL_AFTER_LOG_OUT = /status of 401 .*\/api\/(auth\/session|notification)\b/;

export const test = base.extend<Fixtures>({
  merchantUrl: process.env.E2E_MERCHANT_URL,
  backOfficeUrl: process.env.E2E_BACK_OFFICE_URL,

  page: async ({ page, locale }, use) => {
    speak(locale.split('-')[0]);
    await use(page);
  },

  // Runs for every test. Chromium reports a breach of the content security policy here too.
  allowConsoleErrors: [
    async ({ context }, use) => {
      const errors = [];
      const allowed = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on('request', (request) => {
        if (request.url().endsWith('/auth/logout')) allowed.push(POLL_AFTER_LOG_OUT);
      });
      context.on('weberror', (failure) => errors.push(String(failure.error())));

      await use((...patterns) => allowed.push(...patterns));

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, 'errors in the browser console').toEqual([]);
    },
    { auto: true },
  ],
});

/** Sets the browser's language for a journey that takes its words from `say`. */
export function journeyIn(usualLanguage: string) {
  const language = process.env.E2E_LANGUAGE ?? usualLanguage;
  test.use({ locale: language === 'en' ? 'en-US' : `${language}-IQ` });
}

export { expect };
