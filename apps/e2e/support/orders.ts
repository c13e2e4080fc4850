import { expect, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { signInElsewhere } from './team';

/** Al-Mansour, where the demo's cashier works. */
const OUTLET_ID = '100001';

/** Keeps one test's records apart from those of every other, and of its own last run. */
export const newTag = () => randomUUID().slice(0, 8);

/** The invoicing API as the market's owner, with a customer and a product of the test's own. */
export async function openShop(page: Page, { salePrice, stock }) {
  const { access_token } = await (await signInElsewhere(page, 'owner@market.example')).json();
  async function send(method: string, path: string, data?: object) {
    const answer = await page.request.fetch(
      `${process.env.E2E_MERCHANT_URL}/api/invoicing${path}`,
      {
        method,
        headers: { Authorization: `Bearer ${access_token}` },
        data,
      },
    );
    await expect(answer).toBeOK();
    return answer.json();
  }

  const tag = newTag();
  const product = await send('POST', '/item', {
    outletId: OUTLET_ID,
    name: `عسل جبلي ${tag}`,
    sku: tag,
    costPrice: '1000',
    salePrice,
    stock,
  });
  const customer = await send('POST', '/customer', {
    outletId: OUTLET_ID,
    firstName: 'سجى',
    lastName: 'الكعبي',
    email: `saja-${tag}@mail.example`,
    phone: '07700000901',
    country: 'العراق',
    city: 'بغداد',
    street: 'شارع الرواد',
    building: '7',
    floor: '2',
  });

  return {
    product,
    customer,
    stockLeft: async () => (await send('GET', `/item/${product.id}`)).stock,
    order: (quantity: number) =>
      send('POST', '/invoice', {
        outletId: OUTLET_ID,
        customerId: customer.id,
        items: [{ itemId: product.id, quantity }],
        notificationType: 'none',
      }),
  };
}
