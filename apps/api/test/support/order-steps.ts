import {
  customerEndpoints,
  linkEndpoints,
  orderEndpoints,
  productEndpoints,
} from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { setUpInvoicing } from './gateway-merchant';
import { beginAttempt, comeBack, gatewayParams } from './payment-steps';
import { addUser, importRows } from './seed';

export const customerFields = (fields = {}) => ({
  firstName: 'Layla',
  lastName: 'Hassan',
  email: `${randomUUID()}@mail.example`,
  phone: '0770 000 0555',
  country: 'Iraq',
  city: 'Baghdad',
  street: 'Al-Rowad Street',
  building: '12',
  floor: '3',
  ...fields,
});

export const productFields = (fields = {}) => ({
  name: 'Olive oil',
  sku: randomUUID(),
  costPrice: '9200',
  salePrice: '12500',
  stock: 10,
  ...fields,
});

/** Order lines from `[product, quantity]` pairs. */
export const linesOf = (...pairs) => pairs.map(([{ id }, quantity]) => ({ itemId: id, quantity }));

/** What a user does at one outlet. Steps named `try…` give the whole answer, refused or not. */
export function stepsAt(user, outletId) {
  const addCustomer = (fields?) =>
    user.ok(customerEndpoints.createCustomer, { body: { outletId, ...customerFields(fields) } });
  const addProduct = (fields?) =>
    user.ok(productEndpoints.createProduct, { body: { outletId, ...productFields(fields) } });

  /** With a new customer and one of a new product, unless they are given. */
  async function orderBody(fields = {}) {
    const customerId = fields.customerId ?? (await addCustomer()).id;
    const items = fields.items ?? linesOf([await addProduct(), 1]);
    return { outletId, ...fields, customerId, items };
  }

  return {
    ...user,
    outletId,
    addCustomer,
    addProduct,
    orderBody,
    addOrder: async (fields?) =>
      user.ok(orderEndpoints.createOrder, { body: await orderBody(fields) }),
    readOrder: ({ id }) => user.ok(orderEndpoints.getOrder, { params: { id } }),
    stockOf: async ({ id }) =>
      (await user.ok(productEndpoints.getProduct, { params: { id } })).stock,

    tryOrder: async (fields?) =>
      user.call(orderEndpoints.createOrder, { body: await orderBody(fields) }),
    tryChange: ({ id }, change) =>
      user.call(orderEndpoints.updateOrder, { body: { id, ...change } }),
    tryDelete: ({ id }) => user.call(orderEndpoints.deleteOrder, { body: { id } }),
    tryCash: ({ id }) => user.call(orderEndpoints.markOrderPaidInCash, { params: { id } }),
    tryMerge: (orders, idempotencyKey?) =>
      user.call(orderEndpoints.mergeOrders, {
        body: { orderIds: orders.map(({ id }) => id) },
        idempotencyKey,
      }),
    tryResend: ({ id }, query?) =>
      user.call(linkEndpoints.sendNotification, { params: { ...gatewayParams(user), id }, query }),

    async pay(gateway, link) {
      const attempt = await beginAttempt(user, gateway, link);
      await gateway.pay(attempt);
      await comeBack(user, attempt);
    },
  };
}

let lastShop = 0;

/** A new merchant with invoicing at two outlets, and its owner at work in the first. */
export async function openShop(server, { gateway, ...setup } = {}) {
  const merchantId = `SHOP${++lastShop}`;
  const [outletId, otherOutletId] = [`${merchantId}-A`, `${merchantId}-B`];
  await importRows(server, merchantId, [{ outletId }, { outletId: otherOutletId }]);
  const admin = await server.signIn('admin@bank.example');
  const changeSetup = (changes) => setUpInvoicing(admin, merchantId, undefined, changes);
  await setUpInvoicing(admin, merchantId, gateway, setup);

  async function hire(role, outlets?) {
    const email = `${role}@${merchantId.toLowerCase()}.example`;
    await addUser(server, email, role, { merchantId, outlets });
    return stepsAt(await server.signIn(email), outletId);
  }

  const owner = await hire('owner');
  return { ...owner, merchantId, otherOutlet: stepsAt(owner, otherOutletId), hire, changeSetup };
}

/** A refusal's words for each field. */
export const faultsOf = async (call) => (await call).body.fields;

/** Runs a job as it would run after so many days. */
export const runJobAfter = ({ services }, job, days) =>
  job.run({ ...services, now: () => new Date(+services.now() + days * 86_400_000) }, {});
