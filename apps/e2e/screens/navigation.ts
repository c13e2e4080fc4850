import { expect, type Page, type Request } from '@playwright/test';

/** Whatever stands in for content that is on its way. */
const PLACEHOLDERS = [
  '[aria-busy=true]',
  '[role=progressbar]:not([aria-valuenow])',
  '.mantine-Skeleton-root[data-visible]',
  '.mantine-Loader-root',
].join();

const openCalls = new WeakMap<Page, Set<Request>>();

/** Lets `settle` know of calls that show no placeholder. */
export function watchCalls(page: Page) {
  const calls = new Set<Request>();
  openCalls.set(page, calls);
  page.on('request', (request) => {
    // A new document abandons the calls of the old one, without a word.
    if (request.isNavigationRequest()) calls.clear();
    else if (request.resourceType() === 'fetch') calls.add(request);
  });
  page.on('requestfinished', (request) => calls.delete(request));
  page.on('requestfailed', (request) => calls.delete(request));
}

async function isAtRest(placeholders: string) {
  await document.fonts.ready;
  // One frame may fall between an answer and the call that it leads to.
  for (let frame = 0; frame < 2; frame += 1) {
    await new Promise(requestAnimationFrame);
    const isLoading = [...document.querySelectorAll(placeholders)].some((each) =>
      each.checkVisibility(),
    );
    const isMoving = document.getAnimations().some((each) => each instanceof CSSTransition);
    if (isLoading || isMoving || !document.querySelector('h1, main h2')) return false;
  }
  return true;
}

/** Waits until the screen has a heading, and nothing is loading or moving. */
export async function settle(page: Page) {
  await expect
    .poll(async () => (await page.evaluate(isAtRest, PLACEHOLDERS)) && !openCalls.get(page)?.size, {
      message: `${page.url()} to finish loading`,
      intervals: [50, 100, 200],
      timeout: 60_000,
    })
    .toBe(true);
}

/** Ends when the app has answered, so that the old screen is not taken for the new one. */
function changeHash(hash: string) {
  if (location.hash === hash) return undefined;
  return new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    location.hash = hash;
  });
}

/** Moves within the app that is open, with no reload. */
export async function goTo(page: Page, address: string) {
  await page.evaluate(changeHash, `#${address}`);
  await settle(page);
}

export async function setColourScheme(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  await settle(page);
}
