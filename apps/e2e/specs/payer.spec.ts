import { devices, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expectAccessible } from '../support/accessibility';
import { pdfTexts } from '../support/downloads';
import { answerInSandbox, payButton, PHONE_SCREEN } from '../support/payer';
import { signIn, signInUrl } from '../support/sign-in';
import { signInElsewhere } from '../support/team';
import { expect, test } from '../support/test';

const PAYER_BUDGET_BYTES = 120_000;

const CAFES = { owner: 'owner@cafes.example', merchantId: '100000900', outletId: '190001' };
const { outletId } = CAFES;

async function invoicingAs(page: Page, email: string, application = 'merchant') {
  const { access_token } = await (await signInElsewhere(page, email, { application })).json();
  return async (method: string, path: string, data: object) => {
    const answer = await page.request.fetch(
      `${process.env.E2E_MERCHANT_URL}/api/invoicing${path}`,
      {
        method,
        data,
        headers: { Authorization: `Bearer ${access_token}` },
      },
    );
    await expect(answer).toBeOK();
    return answer.json();
  };
}

/** The demo's cafés, given invoicing with a surcharge on dinars. */
async function openCafe(page: Page) {
  const admin = await invoicingAs(page, 'admin@bank.example', 'back-office');
  await admin('PATCH', `/setup/${CAFES.merchantId}`, {
    isInvoicingEnabled: true,
    eligibleCurrencies: ['IQD', 'KWD'],
    enabledOutletsInvoicing: [outletId],
    surcharges: [{ currency: 'IQD', type: 'amount', value: '500' }],
  });

  const owner = await invoicingAs(page, CAFES.owner);
  return {
    owner,
    async newLink(fields: object) {
      const paymentLinks = [{ outletId, amount: '12.750', currency: 'KWD', ...fields }];
      return (await owner('POST', '/sandbox/paymentLink', { paymentLinks })).data[0];
    },
    setStatus: ({ id }, status: string) => owner('PATCH', '/sandbox/paymentLink', { id, status }),
  };
}

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });

async function savedTexts(page: Page, button: string) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return pdfTexts(await readFile(await (await saving).path()));
}

/** Where each piece of an element's text starts, from the left of the screen. */
function leftEdges(element: Element, pieces: string[]) {
  const node = element.firstChild;
  return pieces.map((piece) => {
    const range = new Range();
    range.setStart(node, node.textContent.indexOf(piece));
    range.setEnd(node, range.startOffset + 1);
    return range.getBoundingClientRect().left;
  });
}

test.describe('on a phone', () => {
  const { userAgent } = devices['Pixel 7'];
  test.use({ viewport: PHONE_SCREEN, userAgent, isMobile: true, hasTouch: true });

  test('a payer turns back, is declined, pays an order and keeps its receipt', async ({
    page,
    context,
    merchantUrl,
  }) => {
    const { owner } = await openCafe(page);
    const address = { country: 'Iraq', city: 'Baghdad', street: 'Rowad', building: 12, floor: 3 };
    const customer = await owner('POST', '/customer', {
      ...{ outletId, firstName: 'Layla', lastName: 'Hassan', language: 'en', ...address },
      ...{ email: `${randomUUID()}@mail.example`, phone: '07700000555' },
    });
    const product = await owner('POST', '/item', {
      ...{ outletId, name: 'Coffee beans', sku: randomUUID() },
      ...{ costPrice: '9000', salePrice: '12500', stock: 10 },
    });
    const { link, label } = await owner('POST', '/invoice', {
      ...{ outletId, customerId: customer.id, discountValue: '20', taxValue: '10' },
      items: [{ itemId: product.id, quantity: 4 }],
    });

    const requests = [];
    page.on('request', (request) => requests.push(request));
    await page.goto(link.url, { waitUntil: 'networkidle' });
    await expect(payButton(page)).toHaveText('Pay 44,500 IQD');
    await expect(page.getByRole('main')).toContainText(
      /Discount-10,000 IQDTax4,000 IQDCard surcharge500 IQDTotal44,500 IQD/,
    );

    let bytes = 0;
    for (const request of requests) {
      expect(new URL(request.url()).origin).toBe(merchantUrl);
      if (request.resourceType() !== 'script') continue;
      bytes += gzipSync(await (await request.response()).body()).length;
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(PAYER_BUDGET_BYTES);
    expect(await savedTexts(page, 'Download invoice')).toContain(label);

    await payButton(page).click();
    await expect(heading(page, 'Test payment page')).toBeVisible();
    await page.goBack();

    await answerInSandbox(page, 'decline');
    await expect(page.getByRole('alert')).toContainText('Your bank declined the card');
    await expectAccessible(page);

    await answerInSandbox(page, 'approve');
    await expect(heading(page, 'Payment successful')).toBeVisible();
    expect(await savedTexts(page, 'Download receipt')).toContain('44,500 IQD');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    const later = await context.newPage();
    await later.emulateMedia({ colorScheme: 'dark' });
    await later.goto(link.url);
    await expect(heading(later, 'Already paid')).toBeVisible();
    await expect(payButton(later)).toBeHidden();
  });

  test('a link opens in its own language, and says why it cannot be paid', async ({
    page,
    context,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/ERR_INTERNET_DISCONNECTED/, /status of (404|409)/);
    const { newLink, setStatus } = await openCafe(page);
    const description = 'اتصل +964 750 000 0142';
    const link = await newLink({ language: 'ar', description });

    await page.goto(link.url);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expect(payButton(page)).toContainText(/12\.750\sKWD/);
    const edges = await page.getByText('0142').evaluate(leftEdges, ['+', '964', '750', '0142']);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));

    await page.getByRole('button', { name: 'English' }).click();
    await context.setOffline(true);
    await payButton(page).click();
    await expect(page.getByRole('alert')).toHaveText('Please check your internet connection');
    await context.setOffline(false);

    await setStatus(link, 'INACTIVE');
    await page.reload();
    await expect(heading(page, 'This link cannot be paid right now')).toBeVisible();
    await setStatus(link, 'PENDING');
    await page.getByRole('button', { name: 'Check again' }).click();

    await payButton(page).click();
    await expect(heading(page, 'Test payment page')).toBeVisible();
    await setStatus(link, 'CANCELED');
    await page.getByRole('button', { name: 'Approve' }).click();
    await expect(heading(page, "This payment needs the business's attention")).toBeVisible();

    const canceled = await newLink({ language: 'en' });
    await page.goto(canceled.url);
    await expect(payButton(page)).toBeVisible();
    await setStatus(canceled, 'CANCELED');
    await payButton(page).click();
    await expect(heading(page, 'This link was canceled')).toBeVisible();

    await page.goto(link.url.slice(0, -1));
    await expect(heading(page, 'We could not find this link')).toBeVisible();
    await expectAccessible(page);
  });
});

test('a payment that the bank confirms late reaches the payer, and rings the bell', async ({
  page,
  merchantUrl,
}) => {
  const description = `Catering ${randomUUID().slice(0, 8)}`;
  const link = await (await openCafe(page)).newLink({ language: 'en', description });
  await page.goto(link.url);
  await payButton(page).click();
  await expect(heading(page, 'Test payment page')).toBeVisible();

  const [api, attempt] = [`${merchantUrl}/api/invoicing`, page.url().split('/').at(-1)];
  await page.goto(`${api}/attempts/${attempt}/return`);
  await expect(heading(page, 'Confirming your payment')).toBeVisible();
  await page.request.post(`${api}/sandbox/checkouts/${attempt}`, { data: { outcome: 'approve' } });
  await expect(heading(page, 'Payment successful')).toBeVisible();

  await signIn(page, signInUrl(merchantUrl), CAFES.owner);
  const bell = page.getByRole('button', { name: /^Notifications/ });
  const news = page.getByRole('link', { name: description });
  await expect(bell).toHaveAccessibleName(/unread: \d/);
  await bell.click();
  await expect(news).toContainText(/Payment of 12\.750\sKWD received.*Unread/);
  // The page behind is partly covered by it, and has a check of its own.
  await expectAccessible(page, '[role=dialog]');

  await news.click();
  await expect(page).toHaveURL(new RegExp(`payment-links\\?open=${link.id}`));
  await expect(page.getByRole('dialog').getByText(description).first()).toBeVisible();
  await page.keyboard.press('Escape');
  await bell.click();
  await expect(news).not.toContainText('Unread');
});
