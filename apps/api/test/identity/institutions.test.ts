import {
  institutionEndpoints,
  institutionSettingsEndpoints as settings,
  sessionEndpoints,
  transactionEndpoints,
} from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { mountainLogo } from '../../src/demo/mountain-logo';
import { palettePng } from '../../src/demo/palette-png';
import { outcomeOf, PDF } from '../support/applications';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

const asAdmin = () => server.signIn('admin@bank.example');
const outcome = async (client, endpoint, input?) => outcomeOf(await client.call(endpoint, input));

async function lastAudit(action) {
  const entries = server.db.selectFrom('audit_log').select('details').where('action', '=', action);
  return (await entries.orderBy('id', 'desc').executeTakeFirst()).details;
}

describe('an institution', () => {
  async function found(code) {
    const root = await server.signIn('super@bank.example');
    await root.ok(settings.createInstitution, { body: { code, name: `${code} Bank` } });
    await root.ok(sessionEndpoints.selectInstitution, { body: { code } });
    return root;
  }
  const change = (client, body) => outcome(client, settings.updateInstitution, { body });

  it('is founded once, and keeps what its settings are changed to', async () => {
    const root = await found('CEDAR');
    const again = { body: { code: 'cedar', name: 'Twin' } };
    expect(await outcome(root, settings.createInstitution, again)).toHaveProperty('code');

    const region = { timeZone: 'Asia/Beirut', defaultCurrency: 'LBP', phonePrefix: '+961' };
    const holidays = ['2027-11-22', '٢٠٢٧-٠١-٠١', '2027-11-22'];
    await change(root, { ...region, holidays, weekend: [6, 0], supportPhone: '03 123 456' });
    await change(root, { colour: '#00AA55' });

    expect(await root.ok(settings.getInstitutionSettings)).toMatchObject({
      ...region,
      env: 'cedar',
      weekend: [0, 6],
      holidays: ['2027-01-01', '2027-11-22'],
      supportPhone: '+9613123456',
    });
    expect(await lastAudit('institution.changed')).toEqual({
      before: { colour: null },
      after: { colour: '#00aa55' },
    });
  });

  it.each([
    { timeZone: 'Asia/Atlantis' },
    { timeZone: '+03:00' },
    { phonePrefix: '+999' },
    { supportPhone: 'call us' },
    { weekend: [0, 1, 2, 3, 4, 5, 6] },
    { colour: 'red' },
    { name: ' ' },
  ])('refuses %o', async (body) => {
    expect(Object.keys(await change(await asAdmin(), body))).toEqual(Object.keys(body));
  });

  it('locks its time zone at the first import', async () => {
    await importRows(server, 'ZONED', [{}]);
    const admin = await asAdmin();
    expect(await change(admin, { timeZone: 'Asia/Dubai' })).toBe('409 TIME_ZONE_LOCKED');
    expect(await change(admin, { timeZone: 'Asia/Baghdad', supportPhone: '422' })).toBe(200);
  });

  it('leaves the need for a second admin to a super admin', async () => {
    expect(await change(await asAdmin(), { needsSecondAdmin: false })).toBe('403 FORBIDDEN');
    expect(await change(await found('SOLO'), { needsSecondAdmin: false })).toBe(200);
  });

  it('takes a logo by its content, and prints it on reports', async () => {
    await importRows(server, 'PRINTED', [{}]);
    const admin = await asAdmin();
    const png = (width) => palettePng({ width, height: 8 }, ['1f4396'], () => 0);
    const upload = (content) =>
      outcome(admin, settings.uploadLogo, { file: { name: 'logo.png', content } });
    const print = { query: { type: 'pdf' }, body: { merchantId: 'PRINTED' } };
    const isPrinted = async () =>
      (await admin.ok(transactionEndpoints.exportMerchantTransactions, print)).includes(
        '/Subtype /Image',
      );

    expect(await upload(PDF.content)).toBe('415 UNSUPPORTED_IMAGE');
    expect(await upload('<svg xmlns="http://www.w3.org/2000/svg"/>')).toBe('415 UNSUPPORTED_IMAGE');
    expect(await upload(png(5000))).toBe('413 LOGO_TOO_LARGE');
    expect(await upload(Buffer.concat([png(8), Buffer.alloc(140_000)]))).toBe('413 FILE_TOO_LARGE');

    expect(await upload(png(24))).toBe(200);
    const { data } = await server.nobody.ok(institutionEndpoints.listInstitutions);
    expect(data.filter(({ logoUrl }) => logoUrl)).toMatchObject([
      { code: 'DEMO', logoUrl: `data:image/png;base64,${png(24).toString('base64')}` },
      { code: 'OTHER', logoUrl: mountainLogo() },
    ]);
    expect(await isPrinted()).toBe(true);

    // It opens and ends as a PNG, but its pixels cannot be unpacked.
    await upload(png(24).fill(0xff, 58, 66));
    expect(await outcome(admin, transactionEndpoints.exportMerchantTransactions, print)).toBe(200);

    await admin.ok(settings.removeLogo);
    expect(await isPrinted()).toBe(false);
  });

  it('brands the sign-in page whose address names it', async () => {
    const configAt = async (query) =>
      (await fetch(`${server.services.appUrls.merchant}/config.json${query}`)).json();

    expect(await configAt('?fiCode=OTHER')).toMatchObject({
      fiCode: 'OTHER',
      branding: { name: 'Zagros Payments', logoUrl: mountainLogo() },
      demo: { accounts: [] },
    });
    for (const query of ['', '?fiCode=NOBODY', '?fiCode=%00']) {
      expect(await configAt(query)).toMatchObject({ fiCode: null, branding: { name: 'Tajir' } });
    }
  });
});
