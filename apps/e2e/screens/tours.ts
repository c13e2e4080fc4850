import type { Page } from '@playwright/test';
import { signIn } from '../support/sign-in';
import { BACK_OFFICE_TOURS } from './back-office';
import { MERCHANT_TOURS } from './merchant';
import { settle, watchCalls } from './navigation';
import { PAYER_TOUR } from './payer';
import type { Tour } from './screen';

/** Every screen of the product. The screenshots and the sweep of every route both follow it. */
export const TOURS: Tour[] = [...MERCHANT_TOURS, ...BACK_OFFICE_TOURS, PAYER_TOUR];

/** Gives the step that opens the tour's app in a language, and signs in the first time. */
export function startTour(page: Page, { app, account }: Tour) {
  const { E2E_MERCHANT_URL, E2E_BACK_OFFICE_URL } = process.env;
  const appUrl = app === 'back-office' ? E2E_BACK_OFFICE_URL : E2E_MERCHANT_URL;
  let mustSignIn = account !== undefined;
  watchCalls(page);

  return async function openIn(language: string) {
    if (app === 'payer') return;
    // The profile is the lightest screen there is; an applicant is led on from it to their own.
    const url = `${appUrl}/?lng=${language}#/${account ? 'profile' : 'sign-in'}`;
    if (mustSignIn) {
      await signIn(page, url, typeof account === 'string' ? account : await account(page));
      mustSignIn = false;
    } else {
      await page.goto(url);
    }
    await settle(page);
  };
}
