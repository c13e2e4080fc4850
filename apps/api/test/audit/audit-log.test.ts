import {
  auditEndpoints as endpoints,
  customerEndpoints,
  productEndpoints,
  teamEndpoints,
  userEndpoints,
} from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { recordAudit } from '../../src/modules/audit';
import { linesOf, openShop } from '../support/order-steps';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

let admin, shop, manager, product;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  shop = await openShop(server);
  manager = await shop.hire('manager');
  product = await manager.addProduct({ name: 'زيت الزيتون الممتاز' });
  await manager.ok(productEndpoints.updateProduct, {
    body: { id: product.id, salePrice: '13000' },
  });
});

const entriesOf = async (user, query?, headers?) =>
  (await user.ok(endpoints.listAuditEntries, { query, headers })).data;
const actionsOf = async (user, query?) =>
  (await entriesOf(user, query)).map(({ action }) => action);
const latest = async (action, headers?) =>
  (await entriesOf(admin, { filters: { action: { eq: action } } }, headers))[0];

describe('an entry', () => {
  it("says who changed what, before and after, in the reader's language", async () => {
    expect(await latest('product.updated')).toMatchObject({
      actorEmail: manager.session.email,
      merchantId: shop.merchantId,
      subject: 'زيت الزيتون الممتاز',
      subjectId: product.id,
      details: { before: { salePrice: '12500.000' }, after: { salePrice: '13000.000' } },
      changes: [{ label: 'Sale Price', before: '12,500 IQD', after: '13,000 IQD' }],
    });
    const { changes } = await latest('product.updated', { 'accept-language': 'ar' });
    expect(changes[0].label).toBe('سعر البيع');
  });

  it("names a sign-in's browser and system, and keeps the whole label", async () => {
    const device =
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';
    await server.signIn('rm@bank.example', { device });
    const [{ otherDetails, details }] = await entriesOf(admin);

    expect(otherDetails).toContainEqual({ label: 'Device', value: 'Firefox, Windows' });
    expect(details.device).toBe(device);
  });

  it('holds only what changed in an order, a customer, a role and an account', async () => {
    const order = await shop.addOrder({ items: linesOf([product, 1]) });
    await shop.tryChange(order, { items: linesOf([product, 2]) });
    await shop.ok(customerEndpoints.updateCustomer, {
      body: { id: order.customerId, city: 'Basra' },
    });
    const { email, id } = (await shop.hire('cashier', [shop.outletId])).session;
    await shop.ok(teamEndpoints.updateTeamMember, {
      params: { id },
      body: { role: 'accountant', outlets: null },
    });
    await admin.ok(userEndpoints.blockUser, { params: { id } });

    const changesOf = async (action) => {
      const { subject, changes } = await latest(action);
      return [
        subject,
        ...changes.map(({ label, before, after }) => `${label}: ${before} > ${after}`),
      ];
    };
    expect(await changesOf('order.edited')).toEqual([
      order.label,
      expect.stringMatching(/^Items: .*Quantity: 1 > .*Quantity: 2$/),
      'Total: 13,000 IQD > 26,000 IQD',
    ]);
    expect(await changesOf('customer.updated')).toEqual(['Layla Hassan', 'City: Baghdad > Basra']);
    expect(await changesOf('team.access_changed')).toEqual([
      email,
      'Role: Cashier > Accountant',
      `Outlets: ${shop.outletId} > All outlets`,
    ]);
    expect(await changesOf('user.blocked')).toEqual([email, 'Blocked: No > Yes']);
  });
});

describe('who sees what', () => {
  it("shows an owner the team's entries, and neither staff's nor another merchant's", async () => {
    const entries = await entriesOf(shop);
    const domains = new Set(entries.map(({ actorEmail }) => actorEmail.split('@')[1]));
    expect([...domains]).toEqual([`${shop.merchantId.toLowerCase()}.example`]);
    expect(entries.map(({ action }) => action)).toContain('product.updated');

    const { id, merchantId } = await latest('invoicing_setup.changed');
    expect(merchantId).toBe(shop.merchantId);
    expect((await shop.call(endpoints.getAuditEntry, { params: { id } })).status).toBe(404);
  });

  it('keeps an admin to their institution', async () => {
    const entries = await entriesOf(await server.signIn('admin@other.example'));
    expect(entries).toMatchObject([{ action: 'session.started', actorName: 'Shilan Aziz' }]);
  });
});

describe('finding', () => {
  it.each([
    { search: 'manager@ edited' },
    { search: 'الزَّيتون edited product' },
    {
      filters: {
        actorName: { eq: 'MANAGER@' },
        action: { in: ['product.updated', 'user.blocked'] },
      },
    },
    { filters: { merchantName: { eq: 'shop' }, action: { eq: 'product.updated' } } },
  ])('by %j', async (query) => {
    expect(await actionsOf(admin, query)).toEqual(['product.updated']);
  });

  it('by merchant and by day, a page at a time', async () => {
    const today = dayInZone(new Date(), 'Asia/Baghdad');
    const query = { merchantId: shop.merchantId, from: addDays(today, -1) };
    const all = await entriesOf(admin, query);
    expect(new Set(all.map(({ merchantId }) => merchantId))).toEqual(new Set([shop.merchantId]));
    expect(await entriesOf(admin, { to: addDays(today, -2) })).toEqual([]);

    const first = await admin.ok(endpoints.listAuditEntries, { query: { ...query, limit: 2 } });
    const rest = await entriesOf(admin, { ...query, cursor: first.nextCursor });
    expect([...first.data, ...rest]).toEqual(all);
  });
});

describe('exporting', () => {
  const download = (user, type, action) =>
    user.ok(endpoints.exportAuditEntries, {
      query: { type },
      body: { filters: { action: { eq: action } } },
    });

  it('writes the filter in words, and is itself recorded', async () => {
    expect(csvRows(await download(shop, 'csv', 'product.updated'))).toMatchObject([
      {
        Action: 'Edited a product',
        Before: 'Sale Price: 12,500 IQD',
        After: 'Sale Price: 13,000 IQD',
      },
    ]);
    expect((await entriesOf(shop))[0]).toMatchObject({
      action: 'report.exported',
      subject: 'Audit log',
    });

    const printed = pdfTexts(await download(admin, 'pdf', 'user.blocked'));
    expect(printed.map(({ text }) => text)).toContain('Sara Kadhim');
  });

  it('keeps a long text within what a spreadsheet can open', async () => {
    const { institution } = admin.session;
    const details = { after: { text: 'x'.repeat(40_000) } };
    await recordAudit(server.db, {
      action: 'legal.replaced',
      institutionId: institution.id,
      details,
    });

    const [[row]] = workbookSheets(await download(admin, 'xlsx', 'legal.replaced'));
    expect(row.Person.v).toBe('System');
    expect(row.After.v).toMatch(/^Text: x{31000,32000}…$/);
  });
});
