import {
  auditEndpoints,
  notificationEndpoints as endpoints,
  sessionEndpoints,
} from '@tajir/contracts';
import { beforeAll, expect, it } from 'vitest';
import { outcomeOf } from '../support/outcome';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const [MARKET, FUEL, CAFES_SUB] = ['100000001', '100000002', '100000901'];
const wording = { name: 'Eid', title: 'عطلة العيد', message: 'Closed on <b>Sunday</b>.' };

let admin, market, cashier, fuel;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  market = await server.signIn('owner@market.example');
  cashier = await server.signIn('cashier@market.example');
  fuel = await server.signIn('owner@fuel.example');
});

const trySend = (fields, sender = admin) =>
  sender.call(endpoints.createNotification, { body: { ...wording, ...fields } });
const send = async (fields, sender?) => (await trySend(fields, sender)).body;
const patch = (user, body) => user.call(endpoints.updateNotification, { body });
const open = (user, { id }) => user.call(endpoints.getNotification, { params: { id } });
const listOf = (user, query?) => user.ok(endpoints.listNotifications, { query });
const reaches = async (user, { id }) => (await listOf(user)).data.some((row) => row.id === id);

it('reaches only the chosen merchants, and tells them of no one else', async () => {
  const sent = await send({
    merchants: [MARKET, CAFES_SUB, MARKET],
    fiCode: 'DEMO',
    createdBy: 'Someone Else',
  });
  expect(sent).toMatchObject({
    ...wording,
    number: 1,
    merchants: [MARKET, CAFES_SUB],
    isAllMerchants: false,
    fiCode: 'DEMO',
    createdBy: 'Sara Kadhim',
    readBy: [],
    merchantCount: 2,
    readMerchantCount: 0,
  });

  const { data, unread } = await listOf(cashier, { fiCode: 'DEMO', merchantId: MARKET });
  expect({ data, unread }).toMatchObject({
    data: [{ ...wording, merchants: [MARKET] }],
    unread: 1,
  });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`${CAFES_SUB}|Sara|merchantCount`));
  expect(await reaches(fuel, sent)).toBe(false);
  expect((await open(fuel, sent)).status).toBe(404);
});

it('reaches all merchants of its own institution, which numbers its own without gaps', async () => {
  const other = await server.signIn('admin@other.example');
  const theirs = await Promise.all([1, 2, 3].map(() => send({ isAllMerchants: true }, other)));
  expect(theirs.map(({ number }) => number).toSorted()).toEqual([1, 2, 3]);
  expect(await reaches(market, theirs[0])).toBe(false);
  expect(await reaches(admin, theirs[0])).toBe(false);

  const ours = await send({ isAllMerchants: true, merchants: [MARKET] });
  expect(ours.merchants).toEqual([]);
  expect(ours.merchantCount).toBeGreaterThan(3);
  expect(await reaches(fuel, ours)).toBe(true);
});

it("takes a merchant's PATCH as the caller's read mark, and as nothing else", async () => {
  const { id, updatedAt } = await send({ merchants: [MARKET, FUEL] });
  const { unread } = await listOf(market);

  const forged = { id, readBy: ['owner@fuel.example'], title: 'Mine', isAllMerchants: true };
  expect((await patch(market, forged)).body).toMatchObject({
    isRead: true,
    readBy: ['owner@market.example'],
  });
  expect(await outcomeOf(patch(market, { id, title: 'Mine' }))).toBe('FORBIDDEN');
  await patch(admin, { id, readBy: ['owner@fuel.example'] });

  expect((await listOf(market)).unread).toBe(unread - 1);
  expect((await listOf(market, { show: 'unread' })).data).toHaveLength(unread - 1);
  expect((await open(cashier, { id })).body).toMatchObject({ isRead: false, readBy: [] });
  expect((await open(admin, { id })).body).toMatchObject({
    ...wording,
    updatedAt,
    isAllMerchants: false,
    readBy: ['owner@market.example'],
  });
});

it('counts the merchants where someone has read it, and pages through the readers', async () => {
  const { id } = await send({ merchants: [MARKET, FUEL, CAFES_SUB] });
  const cafes = await server.signIn('owner@cafes.example');
  await cafes.ok(sessionEndpoints.selectMerchant, { body: { merchantId: CAFES_SUB } });
  for (const reader of [market, cashier, cafes]) {
    server.advanceClock({ minutes: 1 });
    await patch(reader, { id, readBy: [] });
  }
  expect((await open(admin, { id })).body).toMatchObject({
    merchantCount: 3,
    readMerchantCount: 2,
  });

  const readers = (query) => admin.ok(endpoints.listNotificationReaders, { params: { id }, query });
  const first = await readers({ limit: 2 });
  expect(first.data).toMatchObject([
    { email: 'owner@cafes.example', merchantId: CAFES_SUB },
    { email: 'cashier@market.example', merchantId: MARKET },
  ]);
  expect((await readers({ cursor: first.nextCursor })).data).toMatchObject([
    { name: 'Zainab Al-Saadi' },
  ]);
});

it('changes only what is named, keeps read marks, and audits the difference', async () => {
  const { id } = await send({ isAllMerchants: true });
  await patch(market, { id, readBy: [] });
  await patch(fuel, { id, readBy: [] });

  const { body } = await patch(admin, { id, title: 'Eid hours', merchants: [MARKET] });
  expect(body).toMatchObject({ name: 'Eid', merchantCount: 1, readMerchantCount: 1 });
  expect((await open(market, { id })).body).toMatchObject({ title: 'Eid hours', isRead: true });
  expect(await reaches(fuel, { id })).toBe(false);

  const [entry] = (await admin.ok(auditEndpoints.listAuditEntries)).data;
  expect([entry.action, entry.details]).toEqual([
    'notification.updated',
    {
      name: 'Eid',
      before: { title: wording.title, isAllMerchants: true, merchants: [] },
      after: { title: 'Eid hours', isAllMerchants: false, merchants: [MARKET] },
    },
  ]);
});

it('finds what was sent by its words, or by a merchant that it reaches', async () => {
  const { id } = await send({ title: 'صيانة الأجهزة', merchants: [FUEL] });
  const search = 'الاجهزه';

  for (const [user, query] of [[admin], [admin, { merchantId: FUEL }], [fuel]]) {
    expect((await listOf(user, { ...query, search })).data).toMatchObject([{ id }]);
  }
  expect((await listOf(admin, { search, merchantId: MARKET })).data).toEqual([]);
});

it('refuses bad input by its cause, and stores none of it', async () => {
  const sent = await send({ merchants: [MARKET] });
  const faultsOf = async (call) => Object.keys((await call).body.fields);

  expect(await faultsOf(trySend({}))).toEqual(['merchants']);
  expect(
    await faultsOf(trySend({ isAllMerchants: true, title: ' ', message: 'x'.repeat(5001) })),
  ).toEqual(['title', 'message']);
  expect(await faultsOf(patch(admin, { id: sent.id, title: 'Lost', merchants: [] }))).toEqual([
    'merchants',
  ]);
  for (const call of [
    trySend({ merchants: [MARKET, 'NO-SUCH'] }),
    trySend({ isAllMerchants: true, fiCode: 'OTHER' }),
    patch(admin, { id: 'x', title: 'Lost' }),
  ]) {
    expect((await call).status).toBe(404);
  }
  expect((await listOf(admin)).data[0]).toEqual(sent);
});

it('is listed for a merchant who joins later, but is not unread', async () => {
  const sent = await send({ isAllMerchants: true });
  await server.db
    .updateTable('merchants')
    .set({ validated_at: new Date(Date.parse(sent.createdAt) + 1) })
    .where('code', '=', FUEL)
    .execute();

  expect((await open(fuel, sent)).body).toMatchObject({ isRead: true, readBy: [] });
  expect((await listOf(fuel, { show: 'unread' })).data.map(({ id }) => id)).not.toContain(sent.id);
  expect((await open(market, sent)).body.isRead).toBe(false);
  expect((await open(admin, sent)).body.merchantCount).toBe(sent.merchantCount - 1);
});
