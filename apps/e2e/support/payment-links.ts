import { expect, type Page } from '@playwright/test';

const invoicingUrl = (path: string) => `${process.env.E2E_MERCHANT_URL}/api/invoicing${path}`;

/** Starts to pay a link as its payer would. Gives the step that approves the charge. */
export async function startPaying(page: Page, address: string) {
  const token = address.split('#/')[1];
  const attempt = await page.request.post(invoicingUrl(`/pay/${token}/attempts`));
  await expect(attempt).toBeOK();
  const checkoutId = (await attempt.json()).redirectUrl.split('/').at(-1);

  return async () => {
    const decision = await page.request.post(invoicingUrl(`/sandbox/checkouts/${checkoutId}`), {
      data: { outcome: 'approve' },
    });
    await expect(await page.request.get((await decision.json()).returnUrl)).toBeOK();
  };
}
