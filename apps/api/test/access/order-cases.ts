import { productEndpoints } from '@tajir/contracts';
import { specimenIdCard } from '../../src/demo/specimen-documents';
import { customerFields, productFields, stepsAt } from '../support/order-steps';
import { gatewayParams, refund } from '../support/payment-steps';
import { INSIDERS, OTHER_OWNERS, reading, selling, STRANGERS, TARGET } from './actors';

const { merchantId, outletId } = TARGET;

const managing = { allowed: ['owner', 'manager'], hidden: OTHER_OWNERS };

/** Makes a case's input with the target's owner at work in its outlet. */
const given = (input) => ({ input: ({ owner }) => input(stepsAt(owner, outletId)) });
const inPath = (add) => given(async (shop) => ({ params: { id: (await shop[add]()).id } }));
const inBody = (add, change?) =>
  given(async (shop) => ({ body: { id: (await shop[add]()).id, ...change } }));

const listing = {
  allowed: [...INSIDERS, 'otherOutletsCashier'],
  hidden: STRANGERS,
  input: () => ({ query: { merchantId } }),
};
const listingOutlet = { ...reading, input: () => ({ params: { outletId } }) };

let refundedOrder;

/** One refunded order gives each export a row. */
const exporting = {
  ...reading,
  ...given(async (shop) => {
    if (!refundedOrder) {
      refundedOrder = (await shop.tryCash(await shop.addOrder())).body;
      await refund(shop, refundedOrder, '1000');
    }
    return { body: { merchantId, outletId } };
  }),
};

const file = { name: 'oil.png', content: specimenIdCard() };

export const ORDER_CASES = {
  listCustomers: listing,
  listOutletCustomers: listingOutlet,
  getCustomer: { ...reading, ...inPath('addCustomer') },
  createCustomer: { ...selling, input: () => ({ body: { outletId, ...customerFields() } }) },
  updateCustomer: { ...selling, ...inBody('addCustomer', { city: 'Najaf' }) },
  deleteCustomer: { ...selling, ...inPath('addCustomer') },
  exportCustomers: exporting,

  listProducts: listing,
  listOutletProducts: listingOutlet,
  getProduct: { ...reading, ...inPath('addProduct') },
  createProduct: { ...managing, input: () => ({ body: { outletId, ...productFields() } }) },
  updateProduct: { ...managing, ...inBody('addProduct', { stock: 3 }) },
  deleteProduct: { ...managing, ...inPath('addProduct') },
  exportProducts: exporting,
  // An upload is the caller's own. The other institution's merchant has no invoicing.
  uploadProductImage: {
    allowed: ['owner', 'manager', 'otherMerchantsOwner'],
    input: () => ({ file }),
  },
  getProductImage: {
    ...reading,
    ...given(async (shop) => {
      const params = await shop.ok(productEndpoints.uploadProductImage, { file });
      await shop.addProduct({ images: [params.id] });
      return { params };
    }),
  },

  listOrders: listing,
  listOutletOrders: listingOutlet,
  getOrder: { ...reading, ...inPath('addOrder') },
  createOrder: { ...selling, ...given(async (shop) => ({ body: await shop.orderBody() })) },
  updateOrder: { ...selling, ...inBody('addOrder', { note: 'Ring twice' }) },
  deleteOrder: { ...selling, ...inBody('addOrder') },
  markOrderPaidInCash: { ...selling, ...inPath('addOrder') },
  mergeOrders: {
    ...selling,
    ...given(async (shop) => {
      const body = await shop.orderBody();
      const orders = [await shop.addOrder(body), await shop.addOrder(body)];
      return { body: { orderIds: orders.map(({ id }) => id) } };
    }),
  },
  sendNotification: {
    ...selling,
    ...given(async (shop) => ({
      params: { ...gatewayParams(shop), id: (await shop.addOrder()).id },
    })),
  },
  exportOrders: exporting,
  exportLinks: exporting,
  exportRefunds: {
    ...exporting,
    allowed: INSIDERS.filter((actor) => actor !== 'cashier'),
    hidden: STRANGERS,
  },
};
