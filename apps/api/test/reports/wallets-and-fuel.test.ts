import {
  fuelEndpoints,
  namedReportEndpoints,
  shiftEndpoints,
  walletEndpoints,
} from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { outcomeOf } from '../support/outcome';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { addUser, importFile } from '../support/seed';
import { importFuelSales, importWalletEntries } from '../support/station-feeds';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const merchantId = 'PUMPS';
const day = '2025-06-15';

const SHIFTS = [
  { name: 'Morning', start: '06:00', end: '14:00' },
  { name: 'Night', start: '22:00', end: '06:00' },
];
const NO_FUEL = { stationCode: '', stationName: '', pumpNumber: '', fuelType: '', litres: '' };
const KARRADA = { outletId: 'PUMPS-B', stationCode: 'S2', stationName: 'مَحطة الكرادة' };

const at = (time, amount, litres, more = {}) => ({
  authorizationDate: time.length > 8 ? time : `${day} ${time}`,
  amount,
  litres,
  ...more,
});

let owner;
let managerOfB;

beforeAll(async () => {
  await importFuelSales(server, merchantId, [
    at('05:59:59', '1', '0.001'),
    at('06:00:00', '20000.250', '40.125', { acquirerFee: '100' }),
    at('07:00:00', '10000', '20.1', { pumpNumber: '10' }),
    at('07:30:00', '5000', '10.2', { pumpNumber: '2', fuelType: 'Premium' }),
    at('07:31:00', '-5000', '10.2', { pumpNumber: '2', fuelType: 'Premium', type: 'Reversal' }),
    at('08:00:00', '-500', '-1', { type: 'Refund' }),
    at('09:00:00', '90000', '180', { status: 'Declined' }),
    at('10:00:00', '12.34', '30', { currency: 'USD' }),
    at('11:00:00', '3000', '', NO_FUEL),
    at('13:59:59', '7000', '14', { ...KARRADA, pumpNumber: '' }),
    at('14:00:00', '400', '0.8'),
    at('22:00:00', '30', '3'),
    at('2025-06-16 05:59:59', '4', '0.4'),
    at('2025-06-16 06:00:00', '50000', '100'),
  ]);
  await importWalletEntries(server, merchantId, [
    { entryDate: '2025-05-31 23:59:59', amount: '500000.125', description: 'إيداعٌ نقدي ٤٥' },
    { entryDate: '2025-06-01 00:00:00', amount: '-120000', type: 'Debit', description: 'Café' },
    { entryDate: '2025-06-30 23:59:59', amount: '20000.005' },
    { amount: '75.50', currency: 'USD' },
    { outletId: 'PUMPS-B', amount: '9' },
  ]);

  await addUser(server, 'owner@pumps.example', 'owner', { merchantId });
  await addUser(server, 'b@pumps.example', 'manager', { merchantId, outlets: ['PUMPS-B'] });
  owner = await server.signIn('owner@pumps.example');
  managerOfB = await server.signIn('b@pumps.example');
  await owner.ok(shiftEndpoints.replaceShifts, { body: { shifts: SHIFTS } });
});

const exported = (format, body, client = owner) =>
  client.ok(namedReportEndpoints[`exportReportAs${format}`], { body });

describe('wallets', () => {
  const walletId = 'W-PUMPS-A';
  const info = (body) => owner.ok(walletEndpoints.getWalletInfo, { body: { walletId, ...body } });
  const balances = async (client, body) =>
    (await client.ok(walletEndpoints.listWallets, { body })).data.map((wallet) => [
      wallet.walletId,
      ...wallet.balances.map(({ balance, currency }) => `${balance} ${currency}`),
    ]);

  it('have a balance in each currency, for an outlet or a whole merchant', async () => {
    const a = [walletId, '400000.130 IQD', '75.50 USD'];
    const b = ['W-PUMPS-B', '9.000 IQD'];

    expect(await balances(owner, { outletId: 'PUMPS-A', env: 'demo' })).toEqual([a]);
    expect(await balances(owner, { merchantId })).toEqual([a, b]);
    expect(await balances(managerOfB, { merchantId })).toEqual([b]);
  });

  it("list a period's entries and totals, beside the whole balance", async () => {
    const { wallet, data, totals } = await info({ from: '2025-06-01', to: '2025-06-30' });

    expect(wallet.balances[0]).toEqual({ currency: 'IQD', balance: '400000.130' });
    expect(data.map(({ amount }) => amount)).toEqual(['20000.005', '75.50', '-120000.000']);
    expect(totals).toMatchObject([
      { rows: 2, credits: '20000.005', debits: '-120000.000', fee: '0.000', net: '-99999.995' },
      { rows: 1, credits: '75.50', debits: '0.00', gross: '75.50', net: '75.50' },
    ]);
  });

  it.each([
    ['ايداع نقدى 45', ['500000.125']],
    ['CAFE', ['-120000.000']],
    ['120,000', ['-120000.000']],
    ['%', []],
  ])('find entries by "%s"', async (search, amounts) => {
    expect((await info({ search })).data.map(({ amount }) => amount)).toEqual(amounts);
  });

  it('of another outlet are not found, and stay out of exports', async () => {
    const filtered = { report: 'walletEntries', filters: { walletId: { in: [walletId] } } };
    const calls = [
      managerOfB.call(walletEndpoints.getWalletInfo, { body: { walletId } }),
      managerOfB.call(namedReportEndpoints.exportReportAsCsv, { body: filtered }),
    ];
    const rows = csvRows(await exported('Csv', { report: 'walletEntries' }, managerOfB));

    expect(await Promise.all(calls.map(outcomeOf))).toEqual(['NOT_FOUND', 'NOT_FOUND']);
    expect(rows.map((row) => row['Wallet ID'])).toEqual(['W-PUMPS-B']);
  });

  it('export to a file that imports again and changes nothing', async () => {
    const file = await exported('Csv', { report: 'walletEntries', language: 'ar' });

    expect(await importFile(server, file)).toMatchObject({ inserted: 0, duplicates: 5 });
  });
});

const fuelRows = (body, client = owner) =>
  client.ok(fuelEndpoints.listMerchantFuel, { body: { merchantId, ...body } });

describe('fuel station data', () => {
  it("totals approved litres beside the money, without the shop's sales", async () => {
    const { totals } = await fuelRows({ from: day, to: day });

    expect(totals).toMatchObject([
      { currency: 'IQD', rows: 10, litres: '77.026', gross: '36931.250', net: '36831.250' },
      { currency: 'USD', rows: 1, litres: '30.000', gross: '12.34' },
    ]);
  });

  it.each([
    [{ filters: { stationCode: { eq: 'S2' } } }, ['7000.000']],
    [{ filters: { pumpNumber: { in: ['10', '-'] } } }, ['7000.000', '10000.000']],
    [{ filters: { fuelType: { eq: 'Premium' } } }, ['-5000.000', '5000.000']],
    [{ filters: { shift: { eq: '22:00' } } }, ['4.000', '30.000', '1.000']],
    [{ search: 'محطه الكراده' }, ['7000.000']],
    [{ search: '12.34' }, ['12.34']],
  ])('is narrowed by %j', async (criteria, amounts) => {
    expect((await fuelRows(criteria)).data.map(({ amount }) => amount)).toEqual(amounts);
  });

  it("offers as choices only what the caller's outlets have", async () => {
    const choicesOf = (client) => client.ok(fuelEndpoints.getFuelChoices, { body: {} });

    expect((await choicesOf(owner)).pumpNumbers).toEqual(['1', '2', '10']);
    expect(await choicesOf(managerOfB)).toEqual({
      stations: [{ stationCode: 'S2', stationName: KARRADA.stationName }],
      pumpNumbers: [],
      fuelTypes: ['Diesel'],
    });
  });

  it('writes litres to a workbook as numbers', async () => {
    const file = await exported('Xlsx', { report: 'fuel', search: '20000.250' });

    expect(workbookSheets(file)[0]).toMatchObject([
      { Litres: { t: 'n', v: 40.125, z: '#,##0.000' }, 'Pump Number': { t: 's', v: '1' } },
    ]);
  });

  it('is refused, by every call, to a merchant that is no fuel station', async () => {
    const retailer = await server.signIn('owner@market.example');
    const calls = [
      retailer.call(fuelEndpoints.listMerchantFuel, { body: { merchantId: '100000001' } }),
      retailer.call(fuelEndpoints.getFuelAuthorization, { params: { id: '1' } }),
      retailer.call(fuelEndpoints.getFuelChoices, { body: {} }),
      retailer.call(namedReportEndpoints.exportReportAsCsv, { body: { report: 'fuel' } }),
      retailer.call(shiftEndpoints.getShifts),
      retailer.call(shiftEndpoints.replaceShifts, { body: { shifts: [] } }),
      retailer.call(shiftEndpoints.getShiftClose, { body: {} }),
      retailer.call(shiftEndpoints.exportShiftClose, { body: {} }),
    ];

    expect(await Promise.all(calls.map(outcomeOf))).toEqual(calls.map(() => 'NOT_A_FUEL_STATION'));
  });
});

describe('shifts', () => {
  const save = (shifts, client = owner) =>
    client.call(shiftEndpoints.replaceShifts, { body: { shifts } });

  it.each([
    [{ name: 'Dawn', start: '05:00', end: '05:30' }, 'start', 'Overlaps another shift'],
    [{ name: 'Night', start: '14:00', end: '22:00' }, 'name', 'This is already in the list'],
    [{ name: 'Late', start: '14:00', end: '25:00' }, 'end', 'Enter a 24-hour time, such as 06:00'],
  ])('refuse %j, and stay as they were', async (shift, field, message) => {
    expect((await save([...SHIFTS, shift])).body.fields).toEqual({
      [`shifts.2.${field}`]: message,
    });
    expect((await owner.ok(shiftEndpoints.getShifts)).shifts).toEqual(SHIFTS);
  });

  it('cannot be changed by a manager who is limited to some outlets', async () => {
    expect(await outcomeOf(save([], managerOfB))).toBe('FORBIDDEN');
    expect((await managerOfB.ok(shiftEndpoints.getShifts)).isEditable).toBe(false);
  });

  it('are those of one save or the other when two arrive at once', async () => {
    const others = [{ name: 'Long', start: '05:00', end: '23:00' }];
    await Promise.all([save(others), save(SHIFTS)]);

    expect([others, SHIFTS]).toContainEqual((await owner.ok(shiftEndpoints.getShifts)).shifts);
    expect((await save(SHIFTS.toReversed())).body.shifts).toEqual(SHIFTS);
  });
});

describe('a shift close', () => {
  const close = (body, client = owner) =>
    client.ok(shiftEndpoints.getShiftClose, { body: { day, ...body } });
  const told = (totals) =>
    totals.map(({ rows, litres, gross, currency }) => `${rows}: ${litres} L, ${gross} ${currency}`);
  const partsOf = ({ parts }) =>
    Object.fromEntries(parts.map((part) => [part.key, told(part.totals)]));

  it('puts each sale in one shift, or shows it outside them', async () => {
    expect(partsOf(await close())).toEqual({
      all: ['9: 77.425 L, 36934.250 IQD', '1: 30.000 L, 12.34 USD'],
      '06:00': ['6: 73.225 L, 36500.250 IQD', '1: 30.000 L, 12.34 USD'],
      '22:00': ['2: 3.400 L, 34.000 IQD'],
      outside: ['1: 0.800 L, 400.000 IQD'],
    });
    expect(partsOf(await close({ day: '2025-06-14' }))['22:00']).toEqual(['1: 0.001 L, 1.000 IQD']);
  });

  it('adds up approved sales less refunds and reversals, by station, pump and fuel', async () => {
    const { stations, fuelTypes, isOpen } = await close({ shift: '06:00' });
    const linesOf = ({ lines }) => lines.map((line) => [line.pumpNumber, ...told([line])]);

    expect(stations.map(linesOf)).toEqual([
      [
        ['1', '2: 39.125 L, 19500.250 IQD'],
        ['1', '1: 30.000 L, 12.34 USD'],
        ['2', '2: 0.000 L, 0.000 IQD'],
        ['10', '1: 20.100 L, 10000.000 IQD'],
      ],
      [[null, '1: 14.000 L, 7000.000 IQD']],
    ]);
    expect(told(stations[0].totals)[0]).toBe('5: 59.225 L, 29500.250 IQD');
    expect(fuelTypes.map(({ fuelType, totals }) => [fuelType, told(totals)[0]])).toEqual([
      ['Diesel', '4: 73.225 L, 36500.250 IQD'],
      ['Premium', '2: 0.000 L, 0.000 IQD'],
    ]);
    expect(isOpen).toBe(false);
  });

  it.each(['all', '06:00', '22:00', 'outside'])('agrees with the rows behind %s', async (shift) => {
    const { stations } = await close({ shift });

    expect(stations).not.toEqual([]);
    for (const { stationCode, lines } of stations) {
      for (const { pumpNumber, fuelType, ...total } of lines) {
        const { currency } = total;
        const wanted = { shift, stationCode, pumpNumber, fuelType, currency, status: 'approved' };
        const filters = Object.fromEntries(
          Object.entries(wanted).map(([field, value]) => [field, { eq: value ?? '-' }]),
        );
        expect((await fuelRows({ from: day, to: day, filters })).totals).toEqual([total]);
      }
    }
  });

  it('holds only the outlets that the caller may see', async () => {
    expect(partsOf(await close({}, managerOfB)).all).toEqual(['1: 14.000 L, 7000.000 IQD']);
  });

  it('opens on the day under way, and knows no shift that is not defined', async () => {
    const { part, isOpen } = await close({ day: undefined });
    const unknown = owner.call(shiftEndpoints.getShiftClose, { body: { shift: '07:00' } });

    expect(isOpen).toBe(true);
    expect(Date.parse(part.periods[0].from)).toBeLessThanOrEqual(Date.now());
    expect(await outcomeOf(unknown)).toBe('NOT_FOUND');
  });

  it('exports its lines by shift, and prints its totals', async () => {
    const download = (type, body) =>
      owner.ok(shiftEndpoints.exportShiftClose, { query: { type }, body: { day, ...body } });
    const rows = csvRows(await download('csv'));
    const printed = pdfTexts(await download('pdf', { shift: '06:00' })).map(({ text }) => text);

    expect(rows.slice(-2).map((row) => [row.Shift, row.Litres, row.Amount])).toEqual([
      ['Night', '3.400', '34.000'],
      ['Outside any shift', '0.800', '400.000'],
    ]);
    expect(rows).toHaveLength(7);
    expect(printed).toEqual(expect.arrayContaining(['73.225', '36,500.250', '39.125']));
  });

  it('has a night of nine hours when the clocks go back, and of seven when they go on', async () => {
    await server.db
      .updateTable('institutions')
      .set({ time_zone: 'Asia/Beirut' })
      .where('code', '=', 'OTHER')
      .execute();
    const everyHalfHour = (first) =>
      Array.from({ length: 30 }, (_, step) => ({
        authorizationDate: new Date(Date.parse(first) + step * 1_800_000).toISOString(),
      }));
    const sales = ['2025-03-29T16:00:00Z', '2025-10-25T16:00:00Z'].flatMap(everyHalfHour);
    await importFuelSales(server, 'BEIRUT', sales, 'OTHER');
    await addUser(server, 'owner@beirut.example', 'owner', {
      merchantId: 'BEIRUT',
      fiCode: 'OTHER',
    });
    const beirut = await server.signIn('owner@beirut.example');
    const shifts = [{ name: 'Night', start: '22:00', end: '06:00' }];
    await beirut.ok(shiftEndpoints.replaceShifts, { body: { shifts } });

    for (const [night, rows] of Object.entries({ '2025-03-29': 14, '2025-10-25': 18 })) {
      const behind = {
        merchantId: 'BEIRUT',
        from: night,
        to: night,
        filters: { shift: { eq: '22:00' } },
      };
      expect((await close({ day: night, shift: '22:00' }, beirut)).part.totals[0].rows).toBe(rows);
      expect((await fuelRows(behind, beirut)).data).toHaveLength(rows);
    }
  });
});
