import { documentEndpoints, payerEndpoints } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { specimenIdCard } from '../../src/demo/specimen-documents';
import { linesOf, openShop } from '../support/order-steps';
import {
  beginAttempt,
  changeLink,
  comeBack,
  createLink,
  paidLink,
  readLink,
  refund,
  sandboxOf,
  tokenOf,
} from '../support/payment-steps';
import { pdfTexts } from '../support/read-exports';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
let shop;
let sandbox;

beforeAll(async () => {
  shop = await openShop(server, {
    eligibleCurrencies: ['IQD', 'USD', 'KWD'],
    surcharges: [{ currency: 'USD', type: 'percentage', value: '2' }],
  });
  sandbox = sandboxOf(server.nobody);
});

const pageOf = (link) => server.nobody.ok(payerEndpoints.getPayerPage, { params: tokenOf(link) });

/** Arabic is drawn from left to right, so a word's letters are found in reverse. */
const drawn = (arabic) => [...arabic].reverse().join('');

const textsOf = (pdf) => pdfTexts(pdf).map(({ text }) => text);

const invoiceOf = async ({ id }, language?) =>
  textsOf(
    await shop.ok(documentEndpoints.downloadInvoice, { params: { id }, query: { language } }),
  );

const receiptOf = async ({ referenceUuid: id }, language?) =>
  textsOf(
    await shop.ok(documentEndpoints.downloadReceipt, { params: { id }, query: { language } }),
  );

const payerInvoice = (link, { id }) =>
  server.nobody.call(payerEndpoints.downloadPayerInvoice, { params: { ...tokenOf(link), id } });

const payerReceipt = (link) =>
  server.nobody.call(payerEndpoints.downloadPayerReceipt, { params: tokenOf(link) });

const after = (texts, label) => texts[texts.lastIndexOf(label) + 1];

async function oilOrder(fields = {}) {
  const items = linesOf([await shop.addProduct(), 4]);
  return shop.addOrder({ items, discountValue: '20', taxValue: '10', ...fields });
}

async function dollarOrder(salePrice, fields = {}) {
  const product = await shop.addProduct({ currency: 'USD', costPrice: '1', salePrice });
  return shop.addOrder({ items: linesOf([product, 1]), ...fields });
}

describe("the payer's page", () => {
  it("gives an order's lines and sums, and nothing of the merchant's own", async () => {
    const order = await oilOrder({ note: 'Ring twice' });
    const page = await pageOf(order.link);

    expect(page).toMatchObject({ state: 'payable', total: '44000.000', payment: null });
    expect(page.orders).toEqual([
      {
        id: order.id,
        label: order.label,
        items: [{ name: 'Olive oil', quantity: 4, price: '12500.000', amount: '50000.000' }],
        subtotal: '50000.000',
        discount: '10000.000',
        tax: '4000.000',
        total: '44000.000',
        note: 'Ring twice',
      },
    ]);
    expect(JSON.stringify(page)).not.toMatch(/9200|mail\.example|\+9647700000555/);
  });

  it('opens only its own invoices, and none once it has been replaced', async () => {
    const [order, other] = [await oilOrder(), await oilOrder()];
    const { status, headers } = await payerInvoice(order.link, order);
    expect(status).toBe(200);
    expect(headers.get('content-disposition')).toContain(`${order.label}.pdf`);
    expect((await payerInvoice(order.link, other)).status).toBe(404);
    expect((await payerInvoice(order.link, { id: 'nonsense' })).status).toBe(404);
    expect((await payerReceipt(order.link)).status).toBe(404);

    await shop.tryChange(order, { customerId: other.customerId });
    expect(await pageOf(order.link)).toMatchObject({ state: 'canceled', orders: [] });
    expect((await payerInvoice(order.link, order)).status).toBe(404);
  });

  it('does not know an address that is one letter short', async () => {
    const { url } = await createLink(shop, { outletId: shop.outletId });
    const params = tokenOf({ url: url.slice(0, -1) });
    expect((await server.nobody.call(payerEndpoints.getPayerPage, { params })).status).toBe(404);
  });

  it('is served with its trailing slash, which its relative addresses need', async () => {
    const { headers } = await fetch(`${server.url}/pay`, { redirect: 'manual' });
    expect(headers.get('location')).toBe('pay/');
  });
});

describe('an invoice', () => {
  it('adds up, names both sides, and leads to the link while it is open', async () => {
    const order = await oilOrder({ note: 'Ring twice\nBlue door' });
    const texts = await invoiceOf(order);

    expect(texts).toEqual(
      expect.arrayContaining([order.label, 'Awaiting payment', 'Layla Hassan', 'Al-Rowad Street']),
    );
    expect(texts).toEqual(expect.arrayContaining([order.link.url, 'Ring twice', 'Blue door']));
    expect(after(texts, 'Subtotal')).toBe('50,000 IQD');
    expect(after(texts, 'Discount (20%)')).toBe('-10,000 IQD');
    expect(after(texts, 'Tax (10%)')).toBe('4,000 IQD');
    expect(after(texts, 'Total')).toBe('44,000 IQD');

    await shop.tryChange(order, { status: 'CANCELED' });
    const canceled = await invoiceOf(order);
    expect(canceled).toContain('Canceled');
    expect(canceled.join()).not.toContain('/pay/');
  });

  it("is in its customer's language, with Arabic joined and numbers in order", async () => {
    const customer = await shop.addCustomer({ language: 'ar', street: 'فرۆشگای گوڵی هەولێر' });
    const note = 'فاتورة INV-1208 بمبلغ 75,000 اتصل على +964 750 000 0142 🎉';
    const order = await oilOrder({ customerId: customer.id, note });
    const pdf = await shop.ok(documentEndpoints.downloadInvoice, { params: { id: order.id } });
    const texts = textsOf(pdf);

    expect(texts).toContain(drawn('فاتورة'));
    expect(texts.find((text) => text.includes('INV-1208'))).toMatch(
      /^\+964 750 000 0142 .+ 75,000 .+ INV-1208 /,
    );
    expect(pdfTexts(pdf).flatMap(({ glyphs }) => glyphs)).not.toContain('0000');
    expect(await invoiceOf(order, 'en')).toContain('Invoice');
  });

  it('is in Sorani for a Kurdish customer, with every letter drawn and Latin digits', async () => {
    const customer = await shop.addCustomer({ language: 'ckb' });
    const { id } = await oilOrder({ customerId: customer.id });
    const pdf = await shop.ok(documentEndpoints.downloadInvoice, { params: { id } });

    expect(textsOf(pdf)).toContain(drawn('پسوولە'));
    expect(textsOf(pdf).join()).not.toMatch(/[٠-٩]/);
    expect(pdfTexts(pdf).flatMap(({ glyphs }) => glyphs)).not.toContain('0000');
  });

  it("bears the institution's logo, and does without one that is no picture", async () => {
    const params = { id: (await oilOrder()).id };
    async function hasPictureWith(logo: Buffer) {
      const logo_url = `data:image/png;base64,${logo.toString('base64')}`;
      await server.db.updateTable('institutions').set({ logo_url }).execute();
      const pdf = await shop.ok(documentEndpoints.downloadInvoice, { params });
      await server.db.updateTable('institutions').set({ logo_url: null }).execute();
      return pdf.includes('/Subtype /Image');
    }

    expect(await hasPictureWith(Buffer.from(specimenIdCard()))).toBe(true);
    expect(await hasPictureWith(Buffer.from('not a picture'))).toBe(false);
  });

  it('holds 200 lines with long names, under a header on every page', async () => {
    const items = [];
    for (let line = 1; line <= 200; line++) {
      const name = `Item ${line}: ${'cold-pressed olive oil '.repeat(line % 5)}`.trim();
      items.push({ itemId: (await shop.addProduct({ name })).id, quantity: 1 });
    }
    const texts = await invoiceOf(await shop.addOrder({ items }));
    const pages = texts.filter((text) => /^\d+ \/ \d+$/.test(text)).length;

    expect(texts.filter((text) => /^Item \d+:/.test(text))).toHaveLength(200);
    expect(pages).toBeGreaterThan(5);
    expect(texts.filter((text) => text === 'Unit price').length).toBeGreaterThanOrEqual(pages - 1);
    expect(after(texts, 'Total')).toBe('2,500,000 IQD');
  });
});

describe('a receipt', () => {
  it("keeps a Kuwaiti dinar's three decimals, and tells the time in Baghdad", async () => {
    const fields = { outletId: shop.outletId, amount: '12.750', currency: 'KWD' };
    const link = await paidLink(shop, sandbox, { ...fields, description: 'March rent' });
    const { payment, total } = await pageOf(link);
    const texts = textsOf((await payerReceipt(link)).body);
    const time = new Date(payment.paidAt).toLocaleTimeString('en-GB', { timeZone: 'Asia/Baghdad' });

    expect(total).toBe('12.750');
    expect(after(texts, 'March rent')).toBe('12.750');
    expect(after(texts, 'Total')).toBe('12.750 KWD');
    expect(after(texts, 'Reference')).toBe(payment.reference);
    expect(after(texts, 'Payment method')).toContain(`•••• ${payment.cardNumber.slice(-4)}`);
    expect(after(texts, 'Paid on')).toContain(`${time.slice(0, 5)} (Asia/Baghdad)`);
  });

  it('lists merged invoices, each of which bears its share of surcharge and refunds', async () => {
    const first = await dollarOrder('30');
    const second = await dollarOrder('20', { customerId: first.customerId });
    expect(after(await invoiceOf(first), 'Total by card')).toBe('30.60 USD');

    const { body: link } = await shop.tryMerge([first, second]);
    expect((await invoiceOf(first)).join(' ')).toContain('51.00 USD in all');
    await shop.pay(sandbox, link);
    const paid = await readLink(shop, link);
    await refund(shop, paid, '5', { orderId: second.id });

    const receipt = await receiptOf(paid);
    expect(after(receipt, `Invoice ${first.label}`)).toBe('30.00');
    expect(after(receipt, 'Card surcharge')).toBe('1.00 USD');
    expect(after(receipt, 'Total')).toBe('51.00 USD');
    expect(after(receipt, 'Refunds')).toMatch(/^5\.00 USD refunded on /);
    expect(receipt).toContain('Partially refunded');

    const invoice = await invoiceOf(second);
    expect(after(invoice, 'Card surcharge')).toBe('0.40 USD');
    expect(after(invoice, 'Refunded')).toBe('-5.00 USD');
    expect(await invoiceOf(first)).not.toContain('Refunded');
  });

  it('is given for cash, with no surcharge', async () => {
    const { body: order } = await shop.tryCash(await dollarOrder('30'));
    const texts = await receiptOf(order);

    expect(after(texts, 'Payment method')).toBe('Cash');
    expect(after(texts, 'Total')).toBe('30.00 USD');
    expect(await receiptOf(order, 'ar')).toContain(drawn('إيصال دفع'));
  });

  it('says so where the money was taken on a link that had been canceled', async () => {
    const link = await createLink(shop, { outletId: shop.outletId });
    const attempt = await beginAttempt(shop, sandbox, link);
    await changeLink(shop, link, { status: 'CANCELED' });
    await sandbox.pay(attempt);
    await comeBack(shop, attempt);
    const [{ id }] = (await readLink(shop, link)).payments;

    expect((await pageOf(link)).lastAttempt.outcome).toBe('flagged');
    expect((await receiptOf({ referenceUuid: id })).join(' ')).toContain('It settles no invoice');
  });
});
