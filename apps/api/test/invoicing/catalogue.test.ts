import {
  customerEndpoints,
  linkEndpoints,
  orderEndpoints,
  productEndpoints,
  refundEndpoints,
} from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { specimenIdCard, specimenPdf } from '../../src/demo/specimen-documents';
import { purgeImagesJob } from '../../src/modules/invoicing/products/product-images';
import {
  customerFields,
  faultsOf,
  linesOf,
  openShop,
  productFields,
  runJobAfter,
} from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { createLink, refund } from '../support/payment-steps';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
let shop;

beforeAll(async () => {
  shop = await openShop(server);
});

const idsIn = async (user, endpoint, query) =>
  (await user.ok(endpoint, { query })).data.map(({ id }) => id);

const tryProduct = (fields, at = shop) =>
  at.call(productEndpoints.createProduct, {
    body: { outletId: at.outletId, ...productFields(fields) },
  });

const changeProduct = ({ id }, change) =>
  shop.call(productEndpoints.updateProduct, { body: { id, ...change } });

describe('customers', () => {
  it('are found however their name or phone number is typed, and stored as they were', async () => {
    const name = { firstName: 'أحمد', lastName: 'علي' };
    const ahmed = await shop.addCustomer({ ...name, phone: '٠٧٥٠ ٠٠٠ ٠١٤٢' });
    await shop.addCustomer({ email: 'layla@mail.example' });

    expect(ahmed).toMatchObject({ ...name, phone: '+9647500000142' });
    const phones = ['0750 000 0142', '0750-000', '009647500000142', '+964 0750 000 0142', '٠٧٥٠'];
    for (const search of ['احمد', 'علی', 'علي أَحمد', ahmed.email.toUpperCase(), ...phones]) {
      expect(await idsIn(shop, customerEndpoints.listCustomers, { search }), search).toEqual([
        ahmed.id,
      ]);
    }
  });

  it('change only in the fields given, and leave their orders behind when deleted', async () => {
    const customer = await shop.addCustomer({ notes: 'Ring twice' });
    const { id } = customer;
    const order = await shop.addOrder({ customerId: id });
    const change = (body) => shop.call(customerEndpoints.updateCustomer, { body: { id, ...body } });

    expect((await change({ city: 'Basra' })).body).toEqual({ ...customer, city: 'Basra' });
    expect((await change({ notes: '' })).body.notes).toBeNull();
    expect(await faultsOf(change({ phone: '075000' }))).toEqual({
      phone: 'Invalid phone number. Check its length and country code',
    });

    await shop.ok(customerEndpoints.deleteCustomer, { params: { id } });
    expect(await idsIn(shop, customerEndpoints.listCustomers)).not.toContain(id);
    expect(await outcomeOf(change({ city: 'Najaf' }))).toBe('NOT_FOUND');
    expect((await shop.readOrder(order)).customerName).toBe('Layla Hassan');
    expect(await faultsOf(shop.tryOrder({ customerId: id }))).toEqual({
      customerId: 'This customer has been deleted',
    });
  });

  it('show what is open and what is paid, each currency by itself', async () => {
    const { id: customerId } = await shop.addCustomer();
    const inDollars = await shop.addProduct({ currency: 'USD', costPrice: '1', salePrice: '40' });
    await shop.addOrder({ customerId, items: linesOf([inDollars, 1]) });
    await shop.addOrder({ customerId });
    await shop.tryChange(await shop.addOrder({ customerId }), { status: 'CANCELED' });
    const paid = await shop.tryCash(await shop.addOrder({ customerId }));
    await refund(shop, paid.body, '2500');

    const customer = await shop.ok(customerEndpoints.getCustomer, { params: { id: customerId } });
    expect(customer.balances).toEqual([
      { currency: 'IQD', openOrders: 1, open: '12500.000', paid: '10000.000' },
      { currency: 'USD', openOrders: 1, open: '40.00', paid: '0.00' },
    ]);
  });
});

describe('products', () => {
  it('have a SKU that is their own within the outlet, until they are deleted', async () => {
    const { id } = await shop.addProduct({ name: 'Dates', sku: 'DAT-1' });
    const taken = { sku: 'This SKU is already used by “Dates”' };

    expect(await faultsOf(tryProduct({ sku: 'dat-١' }))).toEqual(taken);
    expect(await faultsOf(changeProduct(await shop.addProduct(), { sku: 'DAT-1' }))).toEqual(taken);
    expect(await outcomeOf(changeProduct({ id }, { sku: 'dat-1' }))).toBe('OK');
    expect(await outcomeOf(tryProduct({ sku: 'DAT-1' }, shop.otherOutlet))).toBe('OK');

    await shop.ok(productEndpoints.deleteProduct, { params: { id } });
    expect(await outcomeOf(tryProduct({ sku: 'DAT-1' }))).toBe('OK');
  });

  it.each([
    [{ salePrice: '1250.5' }, { salePrice: 'IQD is charged in whole units, with no decimals' }],
    [{ salePrice: '-1' }, { salePrice: 'Cannot be negative' }],
    [{ costPrice: '-1' }, { costPrice: 'Cannot be negative' }],
    [{ costPrice: '1.0005' }, { costPrice: 'This currency has at most 3 decimals' }],
    [{ currency: 'EUR' }, { currency: 'Choose one of your currencies: IQD, USD' }],
    [{ stock: '2.5' }, { stock: 'Must be a whole number' }],
  ])('are refused with %o', async (fields, faults) => {
    expect(await faultsOf(tryProduct(fields))).toEqual(faults);
  });

  it('may be free and cost fils, and keep their figures in a new currency', async () => {
    const product = await shop.addProduct({ salePrice: '0', costPrice: '١٢٫٥', stock: '٢٥٬٠٠٠' });
    expect(product).toMatchObject({ salePrice: '0.000', costPrice: '12.500', stock: 25_000 });

    const { body } = await changeProduct(product, { currency: 'USD' });
    expect(body).toMatchObject({ salePrice: '0.00', costPrice: '12.50', stock: 25_000 });
  });

  it('page in order of price across currencies, and filter by how much is left', async () => {
    const add = (fields) => shop.addProduct({ name: 'Samovar', threshold: 5, ...fields });
    const out = await add({ salePrice: '250', stock: 0 });
    const low = await add({ salePrice: '400', currency: 'USD', stock: 5 });
    const plenty = await add({ salePrice: '500', stock: 6 });
    const query = { search: 'samovar', sort: 'salePrice', limit: 2 };
    const list = (more) => idsIn(shop, productEndpoints.listProducts, { ...query, ...more });

    const { nextCursor } = await shop.ok(productEndpoints.listProducts, { query });
    expect(await list({})).toEqual([out.id, low.id]);
    expect(await list({ cursor: nextCursor })).toEqual([plenty.id]);
    expect(await list({ filters: { stockLevel: { eq: 'low' } } })).toEqual([low.id]);
  });

  it('never show a cashier their cost', async () => {
    const cashier = await shop.hire('cashier', [shop.outletId]);
    const { id } = await shop.addProduct({ costPrice: '7777.777' });
    const answers = [
      await cashier.ok(productEndpoints.listProducts),
      await cashier.ok(productEndpoints.getProduct, { params: { id } }),
      csvRows(await cashier.ok(productEndpoints.exportProducts, { body: {} })),
    ];
    for (const answer of answers) {
      expect(JSON.stringify(answer)).toContain('12500');
      expect(JSON.stringify(answer)).not.toMatch(/cost|7777\.777/i);
    }

    const sorted = cashier.call(productEndpoints.listProducts, { query: { sort: 'costPrice' } });
    const asked = cashier.call(productEndpoints.exportProducts, {
      body: { columns: ['costPrice'] },
    });
    expect(await outcomeOf(sorted)).toBe('VALIDATION_FAILED');
    expect(await outcomeOf(asked)).toBe('FORBIDDEN');
  });
});

describe("a product's images", () => {
  const png = specimenIdCard();
  const upload = (content, user = shop) =>
    user.call(productEndpoints.uploadProductImage, { file: { name: 'photo.png', content } });
  const newImage = async (user?) => (await upload(png, user)).body.id;
  const download = (id) => shop.call(productEndpoints.getProductImage, { params: { id } });

  it('must be a whole JPEG or PNG of at most 2 MB, whatever the file is called', async () => {
    for (const content of ['<svg/>', specimenPdf('Menu', []), png.subarray(0, 200), '']) {
      expect(await outcomeOf(upload(content))).toBe('UNSUPPORTED_IMAGE');
    }
    const padded = (bytes) => Buffer.concat([png], bytes);
    expect(await outcomeOf(upload(padded(2 ** 21)))).toBe('OK');
    expect(await outcomeOf(upload(padded(2 ** 21 + 1)))).toBe('FILE_TOO_LARGE');
  });

  it('keep their order, and go when they are removed or were never used', async () => {
    const [first, second, unused] = [await newImage(), await newImage(), await newImage()];
    const product = await shop.addProduct({ images: [first] });
    const imagesAfter = async (change) => (await changeProduct(product, change)).body.images;

    expect(await imagesAfter({ imagesAdded: [second] })).toEqual([first, second]);
    expect(await imagesAfter({ images: [second, first] })).toEqual([second, first]);
    expect(await imagesAfter({ images: [second] })).toEqual([second]);
    await runJobAfter(server, purgeImagesJob, 0.9);
    expect(await outcomeOf(download(unused))).toBe('OK');
    await runJobAfter(server, purgeImagesJob, 1.1);

    expect((await download(second)).body.equals(png)).toBe(true);
    expect(await outcomeOf(download(first))).toBe('NOT_FOUND');
    expect(await outcomeOf(download(unused))).toBe('NOT_FOUND');
  });

  it('cannot be taken from another product or merchant', async () => {
    const { images } = await shop.addProduct({ images: [await newImage()] });
    const strangers = await newImage(await server.signIn('owner@market.example'));

    for (const id of [...images, strangers, 'no ID']) {
      expect(await faultsOf(tryProduct({ images: [id] }))).toEqual({
        images: 'An image is no longer available. Upload it again',
      });
    }
  });
});

it('lets an outlet without invoicing read its customers and products, but not write', async () => {
  const closed = await openShop(server);
  const [customer, product] = [await closed.addCustomer(), await closed.addProduct()];
  await closed.changeSetup({ enabledOutletsInvoicing: [closed.otherOutlet.outletId] });
  const { outletId } = closed;

  const writes = [
    closed.call(customerEndpoints.createCustomer, { body: { outletId, ...customerFields() } }),
    closed.call(customerEndpoints.updateCustomer, { body: { id: customer.id, city: 'Najaf' } }),
    closed.call(customerEndpoints.deleteCustomer, { params: customer }),
    tryProduct({}, closed),
    closed.call(productEndpoints.updateProduct, { body: { id: product.id, stock: 1 } }),
    closed.call(productEndpoints.deleteProduct, { params: product }),
  ];
  for (const write of writes) expect(await outcomeOf(write)).toBe('INVOICING_NOT_ENABLED');
  expect(await idsIn(closed, productEndpoints.listProducts)).toEqual([product.id]);
  expect(await outcomeOf(tryProduct({}, closed.otherOutlet))).toBe('OK');
});

describe('exports', () => {
  it('keep text as text, and give amounts, counts and dates as numbers', async () => {
    await shop.addProduct({ name: '=1+1', sku: '000731942058', stock: 1200 });
    const download = (type) =>
      shop.ok(productEndpoints.exportProducts, { query: { type }, body: { search: '=1+1' } });

    const [[cells]] = workbookSheets(await download('xlsx'));
    expect(cells).toMatchObject({
      Name: { t: 's', v: '=1+1' },
      SKU: { t: 's', v: '000731942058' },
      'Sale Price': { t: 'n', v: 12_500 },
      Quantity: { t: 'n', v: 1200, w: '1,200' },
      Created: { t: 'n' },
    });
    expect(cells.Name.f).toBeUndefined();
    expect(csvRows(await download('csv'))).toMatchObject([{ Name: "'=1+1", Quantity: '1200' }]);

    const printed = pdfTexts(await download('pdf')).map(({ text }) => text);
    expect(printed).toEqual(expect.arrayContaining(['=1+1', '1,200', '12,500', 'In stock']));
    expect(printed).not.toContain('Gross');
  });

  it('hold what the list holds under the same search, for each kind of record', async () => {
    const customer = await shop.addCustomer({ firstName: 'Rebin' });
    const paid = await shop.tryCash(await shop.addOrder({ customerId: customer.id }));
    await refund(shop, paid.body, '500');
    await createLink(shop, { outletId: shop.outletId, payerName: 'Rebin', amount: '7000' });
    const rowsOf = async (endpoint, body = {}) =>
      csvRows(await shop.ok(endpoint, { body: { search: 'rebin', ...body } }));

    expect(await rowsOf(customerEndpoints.exportCustomers)).toMatchObject([
      { Email: customer.email, Language: 'English' },
    ]);
    expect(await rowsOf(orderEndpoints.exportOrders, { language: 'ar' })).toMatchObject([
      { 'رقم الطلب': paid.body.label, الحالة: 'مسترد جزئياً', الإجمالي: '12500.000' },
    ]);
    expect(await rowsOf(linkEndpoints.exportLinks, { sort: 'amount' })).toMatchObject([
      { Amount: '7000.000', Status: 'Pending' },
      { Amount: '12500.000', Status: 'Canceled' },
    ]);
    expect(await rowsOf(refundEndpoints.exportRefunds, { columns: ['amount'] })).toEqual([
      { Amount: '500.000', Currency: 'IQD' },
    ]);

    const ofNobody = shop.call(orderEndpoints.exportOrders, { body: { search: 'nobody' } });
    expect(await outcomeOf(ofNobody)).toBe('NOTHING_TO_EXPORT');
  });
});
