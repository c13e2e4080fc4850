import { notificationEndpoints, requestEndpoints as endpoints } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { messagesTo } from '../support/inbox';
import { faultsOf } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { csvRows } from '../support/read-exports';
import { addUser } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { ask, change, COMPLETED, openMerchant, read, tryAsking, tryChange } from './request-steps';

const server = useTestServer();
const signInAdmin = () => server.signIn('admin@bank.example');

describe('a request', () => {
  it('is numbered by its own institution, without gaps', async () => {
    const shops = [await openMerchant(server), await openMerchant(server)];
    const other = await server.signIn('admin@other.example');
    const numberOf = async (user, fields?) =>
      (await ask(user, 'service', { message: 'Please call', ...fields })).requestNumber;

    const ours = await Promise.all([...shops, ...shops].map((shop) => numberOf(shop)));
    expect(ours.toSorted()).toEqual(['REQ-1001', 'REQ-1002', 'REQ-1003', 'REQ-1004']);
    await addUser(server, 'desk@other.example', 'owner', {
      merchantId: '100000001',
      fiCode: 'OTHER',
    });
    expect(
      await numberOf(await server.signIn('desk@other.example', { application: 'merchant' })),
    ).toBe('REQ-1001');
    expect((await read(other, { id: 'REQ-1001' })).fiCode).toBe('OTHER');
  });

  it('needs only the basic fields, and takes its status and author from the server', async () => {
    const shop = await openMerchant(server);
    const request = await ask(shop, 'POS rolls', {
      merchantId: shop.merchantId,
      email: 'till@shop.example',
      phone: '٠٧٥٠ ٠٠٠ ٠١٤٢',
      firstName: 'Layla',
      lastName: 'Hassan',
      fiCode: 'DEMO',
      status: 'COMPLETED',
      outletId: shop.outletId,
      outletName: 'Elsewhere',
      createdBy: 'Someone else',
    });

    expect(request).toMatchObject({
      requestNumber: expect.stringMatching(/^REQ-\d+$/),
      requestType: 'posRolls',
      message: 'posRolls',
      status: 'PENDING',
      quantity: 1,
      phone: '+9647500000142',
      outletName: 'Main street',
      createdBy: 'Test owner',
    });
    expect((await read(shop, { id: request.requestNumber.toLowerCase() })).id).toBe(request.id);
    for (const type of ['NEW_POS', 'posMaintenance', 'refundSale', 'service']) {
      expect(await outcomeOf(tryAsking(shop, type))).toBe('OK');
    }
  });

  it('names what is wrong, and finds no outlet, terminal or institution of others', async () => {
    const [shop, other] = [await openMerchant(server), await openMerchant(server)];
    const faults = async (type, fields?) =>
      Object.keys(await faultsOf(tryAsking(shop, type, fields)));

    expect(await faults('loan')).toEqual(['requestType']);
    expect(await faults('ibanChange')).toEqual(['requestType']);
    expect(await faults('posRolls', { quantity: 0 })).toEqual(['quantity']);
    expect(await faults('service', { serviceType: 'refund' })).toEqual(['serviceType']);
    expect(
      await faults('posMaintenance', {
        outletId: shop.otherOutletId,
        terminalId: `${shop.outletId}-1`,
      }),
    ).toEqual(['terminalId']);
    for (const fields of [
      { outletId: other.outletId },
      { terminalId: `${other.outletId}-1` },
      { fiCode: 'OTHER' },
    ]) {
      expect(await outcomeOf(tryAsking(shop, 'posMaintenance', fields))).toBe('NOT_FOUND');
    }
  });

  it('is answered and completed by its manager, and the merchant is told of each', async () => {
    const shop = await openMerchant(server);
    const manager = await shop.hire('relationship_manager');
    const request = await ask(shop, 'posMaintenance', { terminalId: `${shop.outletId}-1` });

    expect((await change(manager, request, { message: 'Which error?' })).waitingFor).toBe(
      'merchant',
    );
    const replied = await change(shop, request, { message: 'It refuses 4111 1111 1111 1111' });
    expect(replied.waitingFor).toBe('bank');
    const done = await change(manager, request, { ...request, ...COMPLETED });

    expect(done).toMatchObject({ ...COMPLETED, outletId: shop.outletId, actions: [] });
    expect(done.completedBy).toBe('Test relationship_manager');
    expect(done.replies.map(({ kind, message }) => [kind, message])).toEqual([
      ['reply', 'Which error?'],
      ['reply', 'It refuses 411111******1111'],
      ['completed', null],
    ]);
    expect((await shop.ok(notificationEndpoints.listNotifications)).data).toMatchObject([
      { kind: 'requestDecided', values: COMPLETED, path: `/requests/${request.id}` },
      { kind: 'requestAnswered', values: { number: request.requestNumber } },
    ]);
    const [decision, answer] = await messagesTo(server, shop.email);
    expect(decision.subject).toBe(`Your request ${request.requestNumber} is completed`);
    expect(answer.text).toContain('Which error?');
    expect(await outcomeOf(tryChange(shop, request, { message: 'Thanks' }))).toBe('REQUEST_CLOSED');
  });

  it('is canceled only by the merchant, and rejected only by staff with a reason', async () => {
    const [shop, admin] = [await openMerchant(server), await signInAdmin()];
    const request = await ask(shop, 'service');

    for (const fields of [
      COMPLETED,
      { status: 'REJECTED', message: 'No' },
      { requestType: 'newPos' },
    ]) {
      expect(await outcomeOf(tryChange(shop, request, fields))).toBe('FORBIDDEN');
    }
    expect(await outcomeOf(tryChange(admin, request, { status: 'CANCELED' }))).toBe('FORBIDDEN');
    expect(await faultsOf(tryChange(admin, request, { status: 'REJECTED' }))).toHaveProperty(
      'message',
    );
    expect(await faultsOf(tryChange(admin, request, { requestType: 'invoicing' }))).toHaveProperty(
      'requestType',
    );
    expect((await change(admin, request, { requestType: 'newPos' })).requestType).toBe('newPos');

    const outcomes = await Promise.all([
      outcomeOf(tryChange(shop, request, { status: 'CANCELED' })),
      outcomeOf(tryChange(admin, request, { status: 'REJECTED', message: 'None in stock' })),
    ]);
    expect(outcomes.sort()).toEqual(['OK', 'REQUEST_CLOSED']);
  });

  it('is listed, searched and exported within the outlets that the caller may see', async () => {
    const [shop, admin] = [await openMerchant(server), await signInAdmin()];
    const { merchantId, outletId, otherOutletId } = shop;
    const cashier = await shop.hire('cashier', [outletId]);
    const own = await ask(cashier, 'service', { message: 'شاشة أحمد مكسورة' });
    const rolls = await ask(shop, 'posRolls', { outletId: otherOutletId });
    const general = await ask(shop, 'service');
    const listed = async (user, query?) => {
      const page = await user.ok(endpoints.listMerchantRequests, { params: { merchantId }, query });
      return page.data.map(({ id }) => id);
    };

    expect(await listed(shop)).toEqual([general.id, rolls.id, own.id]);
    expect(await listed(cashier)).toEqual([own.id]);
    expect(await listed(admin, { search: 'احمد' })).toEqual([own.id]);
    expect(await listed(admin, { search: rolls.requestNumber })).toEqual([rolls.id]);
    expect(await listed(admin, { filters: { requestType: { eq: 'posRolls' } } })).toEqual([
      rolls.id,
    ]);
    expect(await outcomeOf(cashier.call(endpoints.getRequest, { params: general }))).toBe(
      'NOT_FOUND',
    );

    const manager = await shop.hire('relationship_manager');
    const params = { fiCode: 'DEMO' };
    const first = await manager.ok(endpoints.listInstitutionRequests, {
      params,
      query: { limit: 2 },
    });
    const query = { cursor: first.nextCursor };
    expect(
      (await manager.ok(endpoints.listInstitutionRequests, { params, query })).data,
    ).toMatchObject([{ id: own.id }]);

    const exported = async (user) => csvRows(await user.ok(endpoints.exportRequests, { body: {} }));
    expect(await exported(manager)).toHaveLength(3);
    expect(await exported(cashier)).toMatchObject([
      { Number: own.requestNumber, Type: 'Other service', Status: 'Pending' },
    ]);
  });
});
