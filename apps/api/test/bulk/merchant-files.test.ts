import { teamEndpoints, worklistEndpoints } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { inviteOwnersJob } from '../../src/modules/bulk-imports/owner-invitations';
import { messagesTo, newestToken } from '../support/inbox';
import { eventually } from '../support/messages';
import { openShop, runJobAfter } from '../support/order-steps';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';
import {
  adjust,
  counts,
  commit,
  previewOf,
  problemsIn,
  reread,
  tryCommit,
  upload,
} from './bulk-steps';

const server = useTestServer({ INVITATIONS_PER_MINUTE: '2' });
let shop, admin, checker;

beforeAll(async () => {
  shop = await openShop(server, { eligibleCurrencies: ['IQD', 'USD'] });
  admin = await server.signIn('admin@bank.example');
  checker = await server.signIn('checker@bank.example');
});

describe('merchants', () => {
  const HEADER =
    'Merchant ID,Merchant name,Email,Group,Outlet ID,Outlet name,Main merchant ID,Services';
  const merchantsLike = (prefix) =>
    server.db
      .selectFrom('merchants')
      .selectAll()
      .where('code', 'like', `${prefix}%`)
      .orderBy('code')
      .execute();

  it('need a second admin, attach to what a feed made, and have their owners invited in turn', async () => {
    await importRows(server, 'BULK3', [{}]);
    const draft = await upload(admin, 'merchants', [
      HEADER,
      'BULK4,Sub,one@bulk.example,G1,,,BULK1,',
      'BULK1,One,one@bulk.example,G1,B1-A,North,,POS|الفوترة',
      'BULK1,,,,B1-B,South,,',
      'BULK2,Two,two@bulk.example,G1,,,,',
      'BULK3,Three,three@bulk.example,G1,,,,',
    ]);
    expect(draft.preview.summary).toMatchObject({
      rows: counts({ new: 4, changed: 1 }),
      emails: 3,
    });
    await expect(reread(checker, draft)).rejects.toThrow('NOT_FOUND');

    expect((await commit(admin, draft)).status).toBe('SUBMITTED');
    expect((await tryCommit(admin, draft)).body.code).toBe('BULK_NEEDS_SECOND_ADMIN');
    await expect(adjust(checker, draft, {})).rejects.toThrow('BULK_IMPORT_CLOSED');
    expect(await merchantsLike('BULK')).toMatchObject([{ code: 'BULK3', validated_at: null }]);

    const waitingFor = async (user) => (await user.ok(worklistEndpoints.listMerchantFiles)).data;
    expect(await waitingFor(admin)).toEqual([]);
    expect(await waitingFor(checker)).toMatchObject([
      { id: draft.id, createdBy: 'admin@bank.example' },
    ]);
    const [asked] = await messagesTo(server, 'checker@bank.example');
    expect(asked.text).toContain(`/#/merchants/import?open=${draft.id}`);

    await commit(checker, await reread(checker, draft));
    expect(await waitingFor(checker)).toEqual([]);
    const merchants = await merchantsLike('BULK');
    expect(merchants.filter(({ validated_at }) => validated_at)).toMatchObject([
      {
        name: 'One',
        is_pos_enabled: true,
        is_invoicing_enabled: true,
        eligible_currencies: ['IQD'],
      },
      { name: 'Two', is_pos_enabled: false },
      { name: 'Three', group_code: 'G1' },
      { name: 'Sub', parent_id: merchants[0].id },
    ]);
    const outlets = await server.db
      .selectFrom('outlets')
      .select('code')
      .where(
        'merchant_id',
        'in',
        merchants.map(({ id }) => id),
      )
      .execute();
    expect(outlets.map(({ code }) => code).sort()).toEqual([
      'B1-A',
      'B1-B',
      'BULK2',
      'BULK3-A',
      'BULK4',
    ]);

    await eventually(async () =>
      expect((await reread(admin, draft)).invitations.sent).toBeGreaterThan(1),
    );
    const token = await newestToken(server, 'one@bulk.example');
    expect(await server.nobody.ok(teamEndpoints.readInvitation, { body: { token } })).toMatchObject(
      {
        businessName: 'One',
        role: 'owner',
      },
    );
  });

  it('get invitations at the set rate, each living from its own sending', async () => {
    await runJobAfter(server, inviteOwnersJob, 1);
    const rows = [1, 2, 3, 4, 5].map((n) => `RATE${n},Shop,rate${n}@bulk.example,G1,,,,`);
    const draft = await upload(admin, 'merchants', [HEADER, ...rows]);
    await commit(admin, draft);
    await commit(checker, draft);
    const inDays = (days) => {
      const at = new Date(+server.services.now() + days * 86_400_000);
      return { ...server.services, now: () => at };
    };
    await server.db
      .updateTable('merchants')
      .set({ blocked_at: new Date() })
      .where('code', '=', 'RATE5')
      .execute();

    const later = inDays(20);
    await inviteOwnersJob.run(later, {});
    const { waiting } = (await reread(admin, draft)).invitations;
    await inviteOwnersJob.run(later, {});
    expect(waiting).toBeGreaterThan(0);
    expect((await reread(admin, draft)).invitations.waiting).toBe(waiting);

    for (const days of [21, 22]) await inviteOwnersJob.run(inDays(days), {});
    expect((await reread(admin, draft)).invitations).toEqual({ waiting: 0, sent: 4, skipped: 1 });
    const { expires_at } = await server.db
      .selectFrom('invitations')
      .select('expires_at')
      .where('email', '=', 'rate4@bulk.example')
      .executeTakeFirstOrThrow();
    expect(+expires_at).toBeGreaterThanOrEqual(+later.now() + 7 * 86_400_000);
  });

  it("follow the setup form's rules, and go in with all their outlets or none", async () => {
    const preview = await previewOf(admin, 'merchants', [
      HEADER,
      '100000001,Another business,a@bad.example,G,,,,',
      'BAD1,Shop,owner@market.example,G,,,,',
      'BAD2,Shop,b@bad.example,G,BAD2-A,,,',
      `BAD2,Shop,b@bad.example,G,${shop.outletId},,,`,
      'BAD3,Shop,,G,,,BAD2,',
      'BAD4,Shop,same@bad.example,G,,,,',
      'BAD5,Shop,same@bad.example,G,,,,',
      'BAD6,Shop,,G,,,,',
      'BAD7,Shop,c@bad.example,G,,,,Lottery',
    ]);
    expect(preview.rows).toEqual([]);
    expect(problemsIn(preview)).toEqual([
      [2, 'Merchant ID', 'merchantSetUp'],
      [3, 'Email', 'brokenRule'],
      [4, 'Merchant ID', 'merchantHasProblem'],
      [5, 'Outlet ID', 'brokenRule'],
      [6, 'Main merchant ID', 'brokenRule'],
      [7, 'Email', 'sameAsRow'],
      [8, 'Email', 'sameAsRow'],
      [9, 'Email', 'required'],
      [10, 'Services', 'notAChoice'],
    ]);
  });
});
