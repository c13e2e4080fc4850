import {
  customerEndpoints,
  linkEndpoints,
  orderEndpoints,
  productEndpoints,
} from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import bidiFactory from 'bidi-js';
import { beforeAll, describe, expect, it } from 'vitest';
import { messagesTo } from '../support/inbox';
import { faultsOf, linesOf, openShop } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import {
  beginAttempt,
  changeLink,
  comeBack,
  createLink,
  readLink,
  refund,
  sandboxOf,
} from '../support/payment-steps';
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
