import {
  customerEndpoints,
  documentEndpoints,
  linkEndpoints,
  notificationEndpoints,
  orderEndpoints,
  productEndpoints,
} from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import bidiFactory from 'bidi-js';
import { beforeAll, describe, expect, it } from 'vitest';
import { expireOrdersJob } from '../../src/modules/invoicing';
import { messagesTo } from '../support/inbox';
import { faultsOf, linesOf, openShop, runJobAfter } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import {
  beginAttempt,
  changeLink,
  comeBack,
  createLink,
  readLink,
  refund,
  sandboxOf,
  typesIn,
} from '../support/payment-steps';
import { pdfTexts } from '../support/read-exports';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const today = () => dayInZone(new Date(), 'Asia/Baghdad');
let shop, sandbox;

beforeAll(async () => {
  shop = await openShop(server);
  sandbox = sandboxOf(shop);
});

const statusOf = async (order) => (await shop.readOrder(order)).status;
const linkStatusOf = async ({ link }) => (await readLink(shop, link)).status;
const changeProduct = ({ id }, change) =>
  shop.ok(productEndpoints.updateProduct, { body: { id, ...change } });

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

describe('an order', () => {
  it("takes only its own outlet's customers and products", async () => {
    const elsewhere = await shop.otherOutlet.orderBody();
    const cashier = await shop.hire('cashier', [shop.outletId]);
    const own = await shop.orderBody();
    const fault = 'This belongs to another outlet';

    for (const [field, path] of [
      ['customerId', 'customerId'],
      ['items', 'items.0.itemId'],
    ]) {
      const mixed = { ...own, [field]: elsewhere[field] };
      expect(await faultsOf(shop.tryOrder(mixed))).toEqual({ [path]: fault });
      expect(await outcomeOf(cashier.tryOrder(mixed))).toBe('NOT_FOUND');
    }
    expect((await cashier.addOrder(own)).createdBy).toBe('Test cashier');
  });

  it('is made once under one idempotency key', async () => {
    const body = await shop.orderBody();
    const send = (fields?) =>
      shop.call(orderEndpoints.createOrder, { body: { ...body, ...fields }, idempotencyKey: 'a' });

    const [first, second] = await Promise.all([send(), send()]);
    expect([first.status, second.body.id]).toEqual([201, first.body.id]);
    expect(await shop.stockOf({ id: body.items[0].itemId })).toBe(9);
    expect(await outcomeOf(send({ note: 'Another' }))).toBe('IDEMPOTENCY_KEY_REUSED');
  });

  it('keeps its prices through an edit, which replaces its link only if it changes', async () => {
    const product = await shop.addProduct();
    const order = await shop.addOrder({ items: linesOf([product, 2]), taxValue: '10' });
    await changeProduct(product, { name: 'Dearer oil', salePrice: '15000' });
    await shop.ok(productEndpoints.deleteProduct, { params: product });

    expect((await shop.tryChange(order, { ...order, taxValue: '10.0' })).body).toEqual(order);
    expect(await faultsOf(shop.tryChange(order, { items: linesOf([product, 3]) }))).toEqual({
      'items.0.itemId': 'This product has been deleted',
    });

    const { body: edited } = await shop.tryChange(order, { items: linesOf([product, 1]) });
    expect(edited.items).toMatchObject([{ name: 'Olive oil', price: '12500.000' }]);
    expect(edited.link).toMatchObject({ status: 'PENDING', total: '13750.000' });
    expect(await linkStatusOf(order)).toBe('CANCELED');
  });

  it('is paid only by its link or in cash, and is then closed to changes', async () => {
    const [byCard, inCash] = [await shop.addOrder(), await shop.addOrder()];
    expect((await shop.tryChange(byCard, { status: 'PAID' })).body).toMatchObject({
      code: 'STATUS_NOT_SETTABLE',
      message: 'The status cannot be changed from PENDING to PAID.',
    });

    await shop.pay(sandbox, byCard.link);
    await shop.tryCash(inCash);
    expect(await shop.readOrder(byCard)).toMatchObject({ status: 'PAID', paymentMethod: 'card' });
    expect(await shop.readOrder(inCash)).toMatchObject({
      status: 'PAID',
      paymentMethod: 'cash',
      link: { status: 'CANCELED' },
    });

    const edit = (change) => (order) => shop.tryChange(order, change);
    const steps = [
      edit({ note: 'Late' }),
      edit({ status: 'CANCELED' }),
      shop.tryCash,
      shop.tryResend,
    ];
    for (const step of steps) expect(await outcomeOf(step(byCard))).toBe('ORDER_NOT_PENDING');
    expect(await outcomeOf(shop.tryDelete(inCash))).toBe('ORDER_WAS_PAID');
  });

  it('stays as it is when money arrives on the link that an edit replaced', async () => {
    const order = await shop.addOrder();
    const attempt = await beginAttempt(shop, sandbox, order.link);
    await shop.tryChange(order, { discountValue: '10' });
    await sandbox.pay(attempt);
    await comeBack(shop, attempt);

    const { status, payments } = await shop.readOrder(order);
    expect({ status, payments }).toMatchObject({
      status: 'PENDING',
      payments: [{ flag: 'dead_link' }],
    });
    expect((await refund(shop, { referenceUuid: payments[0].id }, '12500')).status).toBe(201);
    expect(await statusOf(order)).toBe('PENDING');
  });

  it('is found by its number, customer, status and day', async () => {
    const customer = await shop.addCustomer({ firstName: 'إسراء', phone: '07800000991' });
    const order = await shop.addOrder({ customerId: customer.id });
    const found = async (query) =>
      (await shop.ok(orderEndpoints.listOrders, { query })).data.map(({ id }) => id);

    for (const search of [order.label, `${order.number}`, 'اسراء', '0780 000 0991']) {
      expect(await found({ search }), search).toEqual([order.id]);
    }
    expect(await found({ search: 'nv' })).toEqual([]);
    const filters = { customerId: { eq: customer.id }, status: { in: ['PENDING'] } };
    expect(await found({ filters, from: addDays(today(), -1), to: today() })).toEqual([order.id]);
    expect(await found({ filters, from: addDays(today(), 1) })).toEqual([]);
    await shop.tryDelete(order);
    expect(await found({ search: order.label })).toEqual([]);
  });

  it('leaves an audit entry for each thing done to it', async () => {
    const order = await shop.addOrder();
    await shop.tryChange(order, { note: 'Leave at the door' });
    await shop.tryDelete(order);

    const entries = server.db.selectFrom('audit_log').where('subject_id', '=', order.id);
    expect(await entries.select(['action', 'actor_email']).orderBy('id').execute()).toEqual(
      ['issued', 'edited', 'canceled', 'deleted'].map((done) => ({
        action: `order.${done}`,
        actor_email: shop.session.email,
      })),
    );
  });
});

describe("an order's link", () => {
  it('is sent again, or made anew once it is dead or its address has been corrected', async () => {
    const customer = await shop.addCustomer();
    const order = await shop.addOrder({ customerId: customer.id });
    const resend = async () => (await shop.tryResend(order)).body;

    expect((await resend()).id).toBe(order.link.id);
    expect(await messagesTo(server, customer.email)).toHaveLength(2);

    await changeLink(shop, order.link, { status: 'CANCELED' });
    const renewed = await resend();
    expect(renewed).toMatchObject({ status: 'PENDING', total: order.total });

    const email = 'corrected@mail.example';
    await shop.ok(customerEndpoints.updateCustomer, { body: { id: customer.id, email } });
    const { url } = await resend();
    expect(await messagesTo(server, email)).toMatchObject([{ links: [url] }]);
    expect(await linkStatusOf({ link: renewed })).toBe('CANCELED');
  });

  it('keeps numbers in their order in an Arabic message', async () => {
    const bidi = bidiFactory();
    async function shownTo({ email }) {
      const [{ text }] = await messagesTo(server, email);
      const shown = bidi.getReorderedString(text, bidi.getEmbeddingLevels(text, 'rtl'));
      return shown.replace(/\p{Cf}/gu, '');
    }

    const customer = await shop.addCustomer({ language: 'ar' });
    const items = linesOf([await shop.addProduct(), 6]);
    const { label } = await shop.addOrder({ customerId: customer.id, items });
    expect(await shownTo(customer)).toContain(label);
    expect(await shownTo(customer)).toContain('75,000');

    const description = 'فاتورة INV-1208 بمبلغ 75,000، للاستفسار +964 750 000 0142';
    const { outletId } = shop;
    await createLink(shop, { outletId, email: customer.email, language: 'ar', description });
    for (const part of ['INV-1208', '75,000', '+964 750 000 0142']) {
      expect(await shownTo(customer)).toContain(part);
    }
  });
});

describe('a merged payment', () => {
  it('shares its surcharge among the orders, and is refunded order by order', async () => {
    const surcharges = [{ currency: 'IQD', type: 'amount', value: '1000' }];
    const seller = await openShop(server, { surcharges });
    const { id: customerId } = await seller.addCustomer();
    const product = await seller.addProduct();
    const expiresOn = addDays(today(), 5);
    const small = await seller.addOrder({ customerId, items: linesOf([product, 1]), expiresOn });
    const large = await seller.addOrder({ customerId, items: linesOf([product, 2]) });

    const { body: link } = await seller.tryMerge([large, small], 'merge');
    expect(link).toMatchObject({ amount: '37500.000', total: '38500.000', expiresOn });
    expect((await seller.tryMerge([large, small], 'merge')).body.id).toBe(link.id);
    expect((await readLink(seller, small.link)).status).toBe('CANCELED');

    await seller.pay(sandbox, link);
    const paid = await readLink(seller, link);
    expect(paid.payments[0].allocations).toMatchObject([
      { orderId: small.id, amount: '12833.000' },
      { orderId: large.id, amount: '25667.000' },
    ]);

    const byReference = { query: { search: paid.referenceUuid } };
    expect((await seller.ok(orderEndpoints.listOrders, byReference)).data).toMatchObject([
      { id: large.id },
      { id: small.id },
    ]);
    expect((await seller.ok(linkEndpoints.listLinks, byReference)).data).toMatchObject([
      { id: link.id },
    ]);

    expect(Object.keys(await faultsOf(refund(seller, paid, '100')))).toEqual(['orderId']);
    const refundSmall = (amount) => refund(seller, paid, amount, { orderId: small.id });
    expect((await refundSmall('12834')).body.message).toContain('is 12,833 IQD');
    expect((await refundSmall('12833')).body.orderLabel).toBe(small.label);
    expect((await seller.readOrder(small)).status).toBe('REFUNDED');
    expect(await seller.readOrder(large)).toMatchObject({
      status: 'PAID',
      link: { status: 'PARTIALLY_REFUNDED' },
    });
    expect(await seller.stockOf(product)).toBe(7);
  });

  it('takes only pending orders of one customer and currency, and ends with any of them', async () => {
    const first = await shop.addOrder();
    const another = (fields?) => shop.addOrder({ customerId: first.customerId, ...fields });
    const inDollars = linesOf([await shop.addProduct({ currency: 'USD' }), 1]);

    for (const [second, fault] of [
      [first, 'This is already in the list'],
      [await shop.addOrder(), 'This order is for another customer'],
      [await another({ items: inDollars }), 'Must be in IQD'],
    ]) {
      expect(await faultsOf(shop.tryMerge([first, second]))).toEqual({ 'orderIds.1': fault });
    }

    const second = await another();
    await shop.tryMerge([first, second]);
    await shop.tryCash(second);
    expect((await shop.readOrder(first)).link.status).toBe('CANCELED');
    expect(await outcomeOf(shop.tryMerge([first, second]))).toBe('ORDER_NOT_PENDING');
    expect((await shop.tryResend(first)).body.total).toBe(first.total);
  });
});

it('refuses what the bank has switched off, but lets an order be wound down', async () => {
  const closed = await openShop(server, { isMergedPaymentEnabled: false });
  const body = await closed.orderBody();
  const orders = [await closed.addOrder(body), await closed.addOrder(body)];
  const [order] = orders;
  expect(await outcomeOf(closed.tryMerge(orders))).toBe('MERGING_NOT_ENABLED');

  await closed.changeSetup({ isInvoicingEnabled: false });
  expect((await closed.tryOrder(body)).body.message).toMatch(/^You cannot add an invoice/);
  expect(await outcomeOf(closed.tryChange(order, { note: 'New' }))).toBe('ORDERS_NOT_ENABLED');
  expect(await outcomeOf(closed.tryResend(order))).toBe('ORDERS_NOT_ENABLED');
  expect(await outcomeOf(closed.tryCash(order))).toBe('INVOICING_NOT_ENABLED');
  expect(await outcomeOf(closed.tryChange(order, { status: 'CANCELED' }))).toBe('OK');
});
