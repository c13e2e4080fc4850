import { signInHeading, signInUrl, submitSignIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const SIGN_IN_BUDGET_BYTES = 220_000;

test('each sign-in screen is light, and takes nothing from another host', async ({
  context,
  merchantUrl,
  backOfficeUrl,
}) => {
  for (const url of [merchantUrl, backOfficeUrl]) {
    const page = await context.newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request));
    await page.goto(signInUrl(url), { waitUntil: 'networkidle' });
    await expect(signInHeading(page)).toBeVisible();

    expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(
      new Set([url]),
    );
    const scripts = requests.filter((request) => request.url().endsWith('.js'));
    let bytes = 0;
    for (const script of scripts) {
      const headers = (await script.response()).headers();
      expect(headers['content-encoding']).toBe('gzip');
      // Only what the build compressed has its length known.
      bytes += Number(headers['content-length']);
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(SIGN_IN_BUDGET_BYTES);
  }
});

test('a looping placeholder shows, in the chosen scheme, until the code arrives', async ({
  page,
  merchantUrl,
}) => {
  await page.goto(signInUrl(merchantUrl));
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/app-*.js', (route) => released.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('progressbar')).toHaveCSS('animation-iteration-count', 'infinite');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  release();
  await expect(page.getByRole('button', { name: 'Switch to light mode' })).toBeVisible();
});

test('a service worker left at this address is unregistered', async ({
  page,
  context,
  merchantUrl,
}) => {
  await context.route('**/old-worker.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  const workerCount = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await page.goto(signInUrl(merchantUrl));
  await expect(signInHeading(page)).toBeVisible();
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('old-worker.js');
    await navigator.serviceWorker.ready;
  });
  expect(await workerCount()).toBe(1);

  await page.reload();
  await expect.poll(workerCount).toBe(0);
});

test('config.json sets the brand, the institution and the API base', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 502/);
  const branding = { name: 'Euphrates Bank', colour: '#7a1f3d' };
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { apiBase: '/gateway/v2/', fiCode: 'EUPH', branding } }),
  );
  await page.route('**/gateway/v2/auth', (route) => route.fulfill({ status: 502, body: 'Oops' }));
  await page.goto(signInUrl(merchantUrl));

  await expect(page).toHaveTitle('Sign in · Euphrates Bank');
  await expect(page.getByRole('button', { name: 'Sign in' })).toHaveCSS(
    'background-color',
    'rgb(122, 31, 61)',
  );
  await expect(page.getByText('demo account')).toBeHidden();

  const sent = page.waitForRequest('**/gateway/v2/auth');
  await submitSignIn(page, 'owner@market.example');
  expect((await sent).postDataJSON().fiCode).toBe('EUPH');
  await expect(page.getByRole('note')).toHaveText('Something went wrong. Please try again.');
});

test('a broken config.json is named as the cause', async ({ page, merchantUrl }) => {
  let body = '{ "apiBase": ';
  await page.route('**/config.json', (route) => route.fulfill({ body }));
  await page.goto(signInUrl(merchantUrl));
  await expect(page.getByRole('alert')).toContainText('config.json could not be read');

  body = '{ "branding": { "colour": "blue" } }';
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toContainText('wrong value for “branding.colour”');
});

test('a start with no texts at all still says what happened', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 404/, /No translations could be loaded/);
  await page.route('**/locales/*', (route) => route.fulfill({ status: 404 }));
  await page.goto(signInUrl(merchantUrl));
  await expect(page.getByRole('heading')).toHaveText([
    'تعذّر تشغيل البوابة',
    'پۆرتاڵەکە نەکەوتە کار',
    'The portal could not start',
  ]);
});
