import type { Page } from '@playwright/test';
import { apiAs } from '../support/api';
import { settle } from './navigation';
import type { Screen, Tour } from './screen';

const OWNER = 'owner@market.example';

async function linkOfOrder(page: Page, status: string): Promise<string> {
  const api = await apiAs(page, OWNER);
  const params = { filters: JSON.stringify({ status: { eq: status } }) };
  const [{ id }] = (await api('/invoicing/invoice', { params })).data;
  return (await api(`/invoicing/invoice/${id}`)).link.url;
}

async function newLink(page: Page, language: string): Promise<string> {
  const api = await apiAs(page, OWNER);
  const paymentLinks = [
    { outletId: '100001', amount: '75000', currency: 'IQD', description: 'سلة رمضان', language },
  ];
  const { data } = await api('/invoicing/sandbox/paymentLink', {
    method: 'POST',
    data: { paymentLinks },
  });
  return data[0].url;
}

const tokenOf = (address: string) => address.split('#/')[1];

/** A link opens in its own language, unless the tab remembers another from its last visit. */
async function visit(page: Page, token: string, language: string, address = token) {
  const origin = process.env.E2E_MERCHANT_URL;
  await page.goto(`${origin}/api/ready`);
  await page.evaluate((last) => sessionStorage.setItem('tajir-payer-visit', JSON.stringify(last)), {
    token,
    language,
    hasStartedPaying: false,
  });
  await page.goto(`${origin}/pay/#/${address}`);
  await settle(page);
}

const linkScreen = (name: string, find: (page: Page, language: string) => Promise<string>) =>
  ({
    name,
    route: '/:token',
    open: async (page, language) => visit(page, tokenOf(await find(page, language)), language),
  }) satisfies Screen;

const sandbox: Screen = {
  name: 'sandbox',
  route: '/sandbox/:attempt',
  async open(page, language) {
    const token = tokenOf(await newLink(page, language));
    const attempts = `${process.env.E2E_MERCHANT_URL}/api/invoicing/pay/${token}/attempts`;
    const { redirectUrl } = await (await page.request.post(attempts)).json();
    await visit(page, token, language, tokenOf(redirectUrl));
  },
};

export const PAYER_TOUR: Tour = {
  app: 'payer',
  name: 'links',
  screens: [
    linkScreen('link', newLink),
    linkScreen('order', (page) => linkOfOrder(page, 'PENDING')),
    linkScreen('paid', (page) => linkOfOrder(page, 'PAID')),
    linkScreen('expired', (page) => linkOfOrder(page, 'EXPIRED')),
    sandbox,
  ],
};
