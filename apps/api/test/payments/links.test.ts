import { linkEndpoints, payerEndpoints, setupEndpoints } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { FUEL } from '../../src/demo/demo-businesses';
import { linkScheduleJob } from '../../src/modules/payments';
import { messagesTo } from '../support/inbox';
import { outcomeOf } from '../support/outcome';
import {
  changeLink,
  createLink,
  gatewayParams,
  linkRequest,
  OUTLET,
  readLink,
  tokenOf,
  typesIn,
} from '../support/payment-steps';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
let owner;

const today = () => dayInZone(server.services.now(), 'Asia/Baghdad');
const inDays = (days) => addDays(today(), days);

/** Moves the clock on to an hour of a day in Baghdad, and lets two servers do what is due. */
async function wakeAt(day, time = '09:00') {
  const seconds = (Date.parse(`${day}T${time}:00+03:00`) - server.services.now()) / 1000;
  server.advanceClock({ seconds });
  await Promise.all([linkScheduleJob.run(server.services), linkScheduleJob.run(server.services)]);
  owner = await server.signIn('owner@market.example');
}

const list = async (query) => (await owner.ok(linkEndpoints.listLinks, { query })).data;
const instalmentsOf = ({ id }) => list({ filters: { parentId: { eq: id } }, sort: 'createdAt' });
const sendingDays = async (link) =>
  (await instalmentsOf(link)).map(({ createdAt }) =>
    dayInZone(new Date(createdAt), 'Asia/Baghdad'),
  );
const statusOf = async (link) => (await readLink(owner, link)).status;
const pressPay = (link) =>
  outcomeOf(server.nobody.call(payerEndpoints.startPayment, { params: tokenOf(link) }));
const resend = ({ id }, query?) =>
  outcomeOf(
    owner.call(linkEndpoints.sendNotification, { params: { ...gatewayParams(owner), id }, query }),
  );

async function setUp(body) {
  const admin = await server.signIn('admin@bank.example');
  await admin.ok(setupEndpoints.updateInvoicingSetup, {
    params: { merchantId: '100000001' },
    body,
  });
}

// From a noon, so that no test straddles midnight.
beforeAll(() => wakeAt(inDays(1), '12:00'));

describe('further fields', () => {
  beforeAll(async () => {
    owner = await server.signIn('owner@market.example');
  });

  it('come back with the link, except secrets and what the server answers for', async () => {
    const own = { booking: 'B-17', stay: { nights: 2, rooms: ['4'] }, paymentMethod: 'Visa' };
    const link = await createLink(owner, {
      ...own,
      note: 'card 4111111111111111',
      status: 'PAID',
      total: '1',
      credentials: { password: 'secret' },
    });
    const stored = await readLink(owner, link);

    expect(link).toMatchObject(own);
    expect(stored).toMatchObject({ ...own, status: 'PENDING', total: link.amount });
    expect(JSON.stringify(stored)).not.toMatch(/secret|4111111111111111/);
    expect((await createLink(owner)).paymentMethod).toBe('card');
  });

  it('have a limit', async () => {
    const request = linkRequest(owner, { note: 'x'.repeat(2000) });
    const { body } = await owner.call(linkEndpoints.createLinks, request);
    expect(body.fields['paymentLinks.0']).toContain('2,000 characters');
  });
});

describe('a new link', () => {
  it("goes to each contact in the payer's language, whatever digits it was typed in", async () => {
    const link = await createLink(owner, {
      amount: '٢٥٬٠٠٠',
      email: 'Layla@Payer.example',
      phone: '0750 000 0142',
      description: '<b>إيجار</b> {{amount}}',
      language: 'ar',
      status: 'PAID',
      createdBy: 'Someone else',
    });

    expect(link).toMatchObject({
      status: 'PENDING',
      amount: '25000.000',
      currency: 'IQD',
      phone: '+9647500000142',
      notificationType: 'both',
      expiresOn: inDays(7),
      createdBy: `${owner.session.firstName} ${owner.session.lastName}`,
    });
    expect(link.url).toMatch(/\/pay\/#\/[A-Za-z0-9]{22}$/);
    for (const recipient of ['layla@payer.example', '+9647500000142']) {
      const [{ text }, ...others] = await messagesTo(server, recipient);
      expect(others).toEqual([]);
      for (const part of ['بمبلغ 25,000 IQD', '<b>إيجار</b> {{amount}}', link.url]) {
        expect(text).toContain(part);
      }
    }
    expect(await list({ search: '0750 000 0142' })).toMatchObject([{ id: link.id }]);
  });

  it('keeps the three decimals of a Kuwaiti dinar, and adds the surcharge as its own line', async () => {
    await setUp({
      eligibleCurrencies: ['IQD', 'USD', 'KWD'],
      surcharges: [{ currency: 'KWD', type: 'percentage', value: '2.5' }],
    });
    const link = await createLink(owner, { amount: '12.750', currency: 'KWD' });

    expect(link).toMatchObject({ amount: '12.750', surcharge: '0.319', total: '13.069' });
    const stored = server.db.selectFrom('payment_links').select('amount_minor');
    expect(await stored.where('id', '=', link.id).execute()).toEqual([{ amount_minor: '12750' }]);
  });

  it.each([
    [{ amount: '12.5' }, 'amount', 'IQD is charged in whole units, with no decimals'],
    [{ amount: '1.005', currency: 'USD' }, 'amount', 'This currency has at most 2 decimals'],
    [{ amount: '0' }, 'amount', 'Must be more than 0'],
    [
      { amount: 12.5, currency: 'USD' },
      'amount',
      expect.stringContaining('Send this number as text'),
    ],
    [{ amount: 'ten' }, 'amount', 'Must be an amount, such as 12750.5'],
    [{ type: 'weekly' }, 'type', 'Must be one of: normal, recurring'],
    [{ amount: '10000000000' }, 'amount', 'Maximum allowed amount is 9,999,999,999 IQD'],
    [{ currency: 'EUR' }, 'currency', expect.stringContaining('Choose one of your currencies')],
    [{ notificationType: 'sms' }, 'phone', 'Phone number is required'],
    [{ expiresOn: '2020-01-01' }, 'expiresOn', 'This date has passed'],
    [{ count: 3 }, 'count', 'Only a recurring link has this'],
    [{ type: 'recurring', count: 3, frequency: 0 }, 'frequency', 'Frequency is required'],
    [{ type: 'recurring', frequency: 7 }, 'count', 'Count is required'],
  ])('refuses %j, and with it the rest of the call', async (fields, field, message) => {
    const good = { outletId: OUTLET, amount: '1000', email: 'refused@payer.example' };
    const { status, body } = await owner.call(linkEndpoints.createLinks, {
      params: gatewayParams(owner),
      body: { paymentLinks: [good, { ...good, ...fields }] },
    });

    expect([status, body.fields]).toEqual([400, { [`paymentLinks.1.${field}`]: message }]);
    expect(await list({ search: good.email })).toEqual([]);
    expect(await messagesTo(server, good.email)).toEqual([]);
  });

  it('takes nulls for what is optional, and choices in any case', async () => {
    const nulls = { merchantId: null, currency: null, language: null };
    const choices = { type: 'NORMAL', notificationType: 'None' };

    expect(await createLink(owner, { ...nulls, ...choices })).toMatchObject({
      currency: 'IQD',
      type: 'normal',
      notificationType: 'none',
    });
  });

  it.each([{}, { type: 'recurring', frequency: 7, count: 3, email: 'whole@payer.example' }])(
    'made with %j can be sent back whole, or with a status and a count of 0',
    async (fields) => {
      const link = await createLink(owner, fields);
      const update = (body) =>
        owner.ok(linkEndpoints.updateLink, { params: gatewayParams(owner), body });

      expect(await update(link)).toMatchObject(link);
      expect(await update({ id: link.id, status: 'inactive', count: 0 })).toMatchObject({
        status: 'INACTIVE',
        count: link.count,
      });
    },
  );

  it('is made once under one key, which then serves no other request', async () => {
    const email = 'once@payer.example';
    const send = (amount) =>
      owner.call(linkEndpoints.createLinks, {
        ...linkRequest(owner, { amount, email }),
        idempotencyKey: 'one-key',
      });

    const [first, second] = await Promise.all([send('5000'), send('5000')]);

    expect([first.status, second.status, second.body]).toEqual([201, 201, first.body]);
    expect(await outcomeOf(send('6000'))).toBe('IDEMPOTENCY_KEY_REUSED');
    expect(await messagesTo(server, email)).toHaveLength(1);
  });

  it("is refused without invoicing, and not found under another gateway's name", async () => {
    const fuel = await server.signIn('owner@fuel.example');
    const { body } = await fuel.call(
      linkEndpoints.createLinks,
      linkRequest(fuel, { outletId: FUEL.outlets[0].code }),
    );
    const elsewhere = { ...linkRequest(owner), params: { gateway: 'mpgs' } };

    expect(body.message).toMatch(/^You cannot generate payment link/);
    expect(await outcomeOf(owner.call(linkEndpoints.createLinks, elsewhere))).toBe('NOT_FOUND');
  });
});

describe('an open link', () => {
  it('can be deactivated, reactivated and cancelled, but never set to paid', async () => {
    const link = await createLink(owner);
    const set = (status) => outcomeOf(changeLink(owner, link, { status, count: 0 }));

    expect(await set('PAID')).toBe('STATUS_NOT_SETTABLE');
    expect([await set('INACTIVE'), await pressPay(link)]).toEqual(['OK', 'LINK_NOT_PAYABLE']);
    expect([await set('PENDING'), await pressPay(link)]).toEqual(['OK', 'OK']);
    expect([await set('CANCELED'), await pressPay(link)]).toEqual(['OK', 'LINK_NOT_PAYABLE']);
    expect(await set('PENDING')).toBe('STATUS_NOT_SETTABLE');
    expect(typesIn(await readLink(owner, link))).toEqual([
      'created',
      'deactivated',
      'reactivated',
      'attemptStarted',
      'canceled',
    ]);
  });

  it('is sent again only a few times an hour, and only to a contact that it has', async () => {
    const email = 'again@payer.example';
    const link = await createLink(owner, { email, notificationType: 'none' });
    const outcomes = [];
    for (let tries = 0; tries < 6; tries++) outcomes.push(await resend(link));

    expect(outcomes).toEqual([...Array(5).fill('OK'), 'RESEND_TOO_SOON']);
    expect(await messagesTo(server, email)).toHaveLength(5);
    expect(await resend(link, { via: 'sms' })).toBe('NO_RECIPIENT');
  });

  it('reminds once, and lasts to the end of its last day in Baghdad', async () => {
    const email = 'reminded@payer.example';
    const link = await createLink(owner, { email, expiresOn: inDays(2), remindAfterDays: 1 });
    const { body: moved } = await changeLink(owner, link, { expiresOn: inDays(3) });

    await wakeAt(inDays(1), '08:59');
    expect(await messagesTo(server, email)).toHaveLength(1);
    await wakeAt(moved.expiresOn, '23:58');
    expect(await statusOf(link)).toBe('PENDING');
    expect((await messagesTo(server, email)).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/^Reminder: 90,000 IQD/),
      expect.stringContaining('asks you to pay'),
    ]);

    server.advanceClock({ minutes: 2 });
    expect(await pressPay(link)).toBe('LINK_NOT_PAYABLE');
    await wakeAt(today(), '00:05');
    expect(await statusOf(link)).toBe('EXPIRED');
  });

  it('is cancelled as the chosen day begins, unless that is called off', async () => {
    const [link, spared] = [await createLink(owner), await createLink(owner)];
    const change = { status: 'CANCELED', cancellationDate: inDays(1) };
    for (const each of [link, spared]) await changeLink(owner, each, change);
    await changeLink(owner, spared, { cancellationDate: null });
    expect(await statusOf(link)).toBe('PENDING');
    expect((await readLink(owner, spared)).timeline.slice(1)).toMatchObject([
      { type: 'cancellationScheduled', detail: inDays(1) },
      { type: 'cancellationScheduled', detail: null },
    ]);

    await wakeAt(inDays(1), '00:00');
    expect([await statusOf(link), await statusOf(spared)]).toEqual(['CANCELED', 'PENDING']);
  });
});

describe('a recurring link', () => {
  const weekly = (email, fields?) =>
    createLink(owner, { type: 'recurring', frequency: 7, count: 3, email, ...fields });

  it('sends each instalment once, on its day, with two servers at work', async () => {
    const start = inDays(2);
    const days = [0, 7, 14].map((offset) => addDays(start, offset));
    const link = await weekly('weekly@payer.example', { startDate: start });
    expect(link).toMatchObject({ url: null, sentCount: 0, nextDate: start });

    for (const day of [...days, addDays(start, 21)]) await wakeAt(day);

    expect(await sendingDays(link)).toEqual(days);
    expect(await messagesTo(server, 'weekly@payer.example')).toHaveLength(3);
    expect(await statusOf(link)).toBe('COMPLETED');
  });

  it('sends one that an outage held back, and the next still on its day', async () => {
    const start = today();
    const link = await weekly('outage@payer.example');

    for (const offset of [6, 9, 13, 14]) await wakeAt(addDays(start, offset));

    expect(await sendingDays(link)).toEqual([0, 9, 14].map((offset) => addDays(start, offset)));
  });

  it('goes on from the day that it is reactivated, with no burst', async () => {
    const link = await weekly('paused@payer.example');
    await changeLink(owner, link, { status: 'INACTIVE' });
    await wakeAt(inDays(20));
    await changeLink(owner, link, { status: 'PENDING' });
    await wakeAt(today(), '09:05');

    expect(await readLink(owner, link)).toMatchObject({ sentCount: 2, nextDate: inDays(7) });
  });

  it('can be rescheduled, but not to fewer instalments than it has sent', async () => {
    const link = await weekly('moved@payer.example');
    await changeLink(owner, link, { nextDate: inDays(1), frequency: 30, count: 5 });
    await wakeAt(inDays(1));

    expect(await readLink(owner, link)).toMatchObject({ sentCount: 2, nextDate: inDays(30) });
    const { body: refused } = await changeLink(owner, link, { count: 1 });
    expect(refused.fields).toEqual({ count: 'Must be at least 2' });
    expect((await changeLink(owner, link, { count: 2 })).body.status).toBe('COMPLETED');
  });

  it('waits, as its instalments do, while the merchant may not invoice', async () => {
    const link = await weekly('waiting@payer.example');
    const [first] = await instalmentsOf(link);
    await setUp({ isInvoicingEnabled: false });
    expect(await pressPay(first)).toBe('LINK_NOT_PAYABLE');
    await wakeAt(inDays(7));
    expect(await instalmentsOf(link)).toHaveLength(1);

    await setUp({ isInvoicingEnabled: true });
    await wakeAt(inDays(1));
    expect(await instalmentsOf(link)).toHaveLength(2);
  });
});
