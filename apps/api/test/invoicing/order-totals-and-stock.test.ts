import { documentEndpoints, notificationEndpoints } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { expireOrdersJob } from '../../src/modules/invoicing';
import { faultsOf, linesOf, openShop, runJobAfter } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { readLink, typesIn } from '../support/payment-steps';
import { pdfTexts } from '../support/read-exports';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const today = () => dayInZone(new Date(), 'Asia/Baghdad');
let shop;

beforeAll(async () => {
  shop = await openShop(server);
});

const statusOf = async (order) => (await shop.readOrder(order)).status;
const linkStatusOf = async ({ link }) => (await readLink(shop, link)).status;

describe('totals', () => {
  it('are exact beyond 32 bits of fils, whatever total the caller sends', async () => {
    const items = linesOf([await shop.addProduct({ salePrice: '2500000' }), 1]);
    const order = await shop.addOrder({ items, total: '1', status: 'PAID' });

    const total = '2500000.000';
    expect(order).toMatchObject({ status: 'PENDING', total, link: { total } });
  });

  it('follow terms written in any case, with nulls for what is optional', async () => {
    const items = linesOf([await shop.addProduct({ currency: null, images: null }), 4]);
    const nulls = { merchantId: null, currency: null, notificationType: null };
    const order = await shop.addOrder({ items, ...nulls, taxType: 'AMOUNT', taxValue: 500 });

    expect(order).toMatchObject({
      total: '50500.000',
      taxType: 'amount',
      notificationType: 'email',
    });
  });

  it('tax what is left after the discount, on the order, its link and its PDF', async () => {
    const items = linesOf([await shop.addProduct(), 4]);
    const order = await shop.addOrder({ items, discountValue: '20', taxValue: 10 });

    expect(order).toMatchObject({ discount: '10000.000', tax: '4000.000', total: '44000.000' });
    expect(order.link.total).toBe('44000.000');
    const pdf = await shop.ok(documentEndpoints.downloadInvoice, { params: order });
    const printed = pdfTexts(pdf).map(({ text }) => text);
    expect(printed.join('|')).toMatch(/\b4,000\b.*\b44,000\b/);
  });

  it('take a discount once, however many lines share it', async () => {
    const product = await shop.addProduct({ currency: 'USD', salePrice: '10.00' });
    const items = linesOf([product, 1], [product, 1], [product, 1]);
    const discount = { discountType: 'amount', discountValue: '10.00' };
    const order = await shop.addOrder({ items, ...discount, taxValue: '5' });

    expect(order).toMatchObject({ currency: 'USD', subtotal: '30.00', total: '21.00' });
    expect(order.items.map(({ amount }) => amount)).toEqual(['10.00', '10.00', '10.00']);
    expect(await shop.stockOf(product)).toBe(7);
  });

  it.each([
    [{ discountValue: '100.01' }, { discountValue: 'Maximum allowed percentage is 100%' }],
    [{ taxValue: '101' }, { taxValue: 'Maximum allowed percentage is 100%' }],
    [
      { discountType: 'amount', discountValue: '12501' },
      { discountValue: 'Maximum allowed amount is 12,500 IQD' },
    ],
    [{ taxValue: '-5' }, { taxValue: 'Cannot be negative' }],
    [{ discountValue: '100' }, { total: 'Must be more than 0' }],
    [
      { taxType: 'amount', taxValue: '9999999999' },
      { total: 'Maximum allowed amount is 9,999,999,999 IQD' },
    ],
    [{ currency: 'USD' }, { 'items.0.itemId': 'Must be in USD' }],
    [{ currency: 'EUR' }, { currency: 'Choose one of your currencies: IQD, USD' }],
    [{ expiresOn: '2020-01-01' }, { expiresOn: 'This date has passed' }],
    [
      { customerId: '', items: [] },
      { customerId: 'Please select a customer', items: 'Please select at least one product' },
    ],
  ])('are refused with %o', async (fields, faults) => {
    expect(await faultsOf(shop.tryOrder(fields))).toEqual(faults);
  });
});

describe('stock', () => {
  it('leaves on issue, follows an edit, and returns once', async () => {
    const product = await shop.addProduct();
    const order = await shop.addOrder({ items: linesOf([product, 3]) });
    const stocks = [await shop.stockOf(product)];

    for (const step of [
      () => shop.tryChange(order, { items: linesOf([product, 5]) }),
      () => shop.tryChange(order, { status: 'CANCELED' }),
      () => shop.tryDelete(order),
    ]) {
      expect(await outcomeOf(step())).toBe('OK');
      stocks.push(await shop.stockOf(product));
    }
    expect(stocks).toEqual([7, 5, 10, 10]);
    expect(typesIn(await shop.readOrder(order))).toEqual([
      'created',
      'sent',
      'edited',
      'sent',
      'canceled',
      'deleted',
    ]);
  });

  it('returns once when an order expires or is deleted while pending', async () => {
    const product = await shop.addProduct();
    const items = linesOf([product, 2]);
    const due = await shop.addOrder({ items, expiresOn: addDays(today(), 1) });
    const notDue = await shop.addOrder({ items, expiresOn: addDays(today(), 3) });
    const deleted = await shop.addOrder({ items });

    await Promise.all([shop.tryDelete(deleted), shop.tryDelete(deleted)]);
    await Promise.all([2, 2].map((days) => runJobAfter(server, expireOrdersJob, days)));

    expect([await statusOf(due), await statusOf(notDue)]).toEqual(['EXPIRED', 'PENDING']);
    expect([await linkStatusOf(due), await linkStatusOf(deleted)]).toEqual(['EXPIRED', 'CANCELED']);
    expect(await outcomeOf(shop.tryDelete(due))).toBe('OK');
    expect(await shop.stockOf(product)).toBe(8);
  });

  it('counts all the lines of a product, and what the order already holds', async () => {
    const product = await shop.addProduct();
    const order = await shop.addOrder({ items: linesOf([product, 6]) });
    const short = 'Not enough stock: 10 available';

    const tooMany = shop.tryChange(order, { items: linesOf([product, 6], [product, 5]) });
    expect(await faultsOf(tooMany)).toEqual({
      'items.0.quantity': short,
      'items.1.quantity': short,
    });
    expect(await outcomeOf(shop.tryChange(order, { items: linesOf([product, 10]) }))).toBe('OK');
  });

  it('is never oversold by orders at once, whose numbers leave no gap', async () => {
    const body = await shop.orderBody({ items: linesOf([await shop.addProduct(), 3]) });
    const { number: before } = await shop.addOrder();
    const answers = await Promise.all(Array.from({ length: 8 }, () => shop.tryOrder(body)));

    const numbers = answers.flatMap(({ body }) => (body.number ? body.number - before : []));
    expect(numbers.toSorted()).toEqual([1, 2, 3]);
    expect(await shop.stockOf({ id: body.items[0].itemId })).toBe(1);
    expect((await shop.addOrder()).number).toBe(before + 4);
  });

  it('rings the bell each time that it falls to its threshold, and not below it', async () => {
    const product = await shop.addProduct({ name: 'Saffron', threshold: 5 });
    const sell = (quantity) => shop.addOrder({ items: linesOf([product, quantity]) });

    await sell(4);
    const crossing = await sell(2);
    await shop.tryChange(await sell(1), { status: 'CANCELED' });
    await shop.tryChange(crossing, { status: 'CANCELED' });
    await sell(1);

    const { data } = await shop.ok(notificationEndpoints.listNotifications);
    expect(data.filter(({ kind }) => kind === 'lowStock')).toMatchObject([
      { values: { product: 'Saffron', stock: 5 }, path: `/products?open=${product.id}` },
      { values: { product: 'Saffron', stock: 4 } },
    ]);
  });
});
