import {
  dashboardEndpoints,
  namedReportEndpoints,
  payoutEndpoints,
  statementEndpoints,
  transactionEndpoints,
} from '@tajir/contracts';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { useTestServer } from '../support/test-server';
import * as model from './books-model';
import { beginDeliveries, MONTHS, stories } from './random-feeds';

const server = useTestServer();

// fast-check prints the seed and the story of a failure. Shrinking would replay it for minutes.
const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 20270301),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 5),
  endOnFailure: true,
};

const referencesOf = (rows) => rows.map(({ reference }) => reference).toSorted();
const hasRows = ({ rows }) => rows > 0;

/** Calls about one merchant. */
function reportsOf(admin, merchantId) {
  const ask = (endpoint, body?) =>
    admin.ok(endpoint, { body: { merchantId, limit: 500, ...body } });
  const get = (endpoint, params) =>
    admin.ok(endpoint, { params, query: { merchantId, limit: 500 } });
  const transactions = (body) => ask(transactionEndpoints.listMerchantTransactions, body);
  return { merchantId, ask, get, transactions };
}

/** All three files hold these rows in this order. `headers` maps each key to its column. */
async function expectExports({ ask }, request, rows, headers) {
  if (rows.length === 0) return;
  const keys = Object.keys(headers);
  const file = (format) =>
    ask(namedReportEndpoints[`exportReportAs${format}`], { ...request, columns: keys });
  const expected = rows.map((row) => keys.map((key) => row[key]));
  const cellsOf = (row) => keys.map((key) => row[headers[key]]);
  const asCell = (text) => (/^-?\d+\.\d+$/.test(text) ? Number(text) : text);

  expect(csvRows(await file('Csv')).map(cellsOf)).toEqual(expected);
  const [sheet] = workbookSheets(await file('Xlsx'));
  expect(sheet.map((row) => cellsOf(row).map(({ v }) => v))).toEqual(
    expected.map((row) => row.map(asCell)),
  );

  // A page groups digits, and shows no fils where there are none.
  const plain = (texts) =>
    texts.map((text) => text.replaceAll(',', '').replace(/\.000$/, '')).join('|');
  const printed = plain(pdfTexts(await file('Pdf')).map(({ text }) => text));
  for (const row of expected) expect(printed).toContain(`|${plain(row)}|`);
}

async function expectTransactions(reports, rows, filter, withExports) {
  const { from, to, dateBasis, currency, type, cardType } = filter;
  const outletId = filter.outlet && `${reports.merchantId}-${filter.outlet}`;
  const conditions = Object.entries({ outletId, currency, type: type?.toLowerCase(), cardType });
  const filters = Object.fromEntries(
    conditions.filter(([, eq]) => eq).map(([key, eq]) => [key, { eq }]),
  );
  const request = { from, to, dateBasis, filters };

  const expected = model.matching(rows, filter);
  const { data, totals } = await reports.transactions(request);
  const inModel = expected.map((row) => [
    row.reference,
    model.decimal(model.netOf(row), row.currency),
  ]);
  expect(data.map((row) => [row.reference, row.netAmount]).toSorted()).toEqual(inModel.toSorted());
  expect(totals).toEqual(model.totalsOf(expected));

  const dashboard = await reports.ask(dashboardEndpoints.getDashboard, {
    from,
    to,
    dateBasis,
    outletId,
  });
  const onDashboard = dashboard.currencies.map((each) => ({
    currency: each.currency,
    ...each.totals,
  }));
  const broad = model.matching(rows, { from, to, dateBasis, outlet: filter.outlet });
  expect(onDashboard.filter(hasRows)).toMatchObject(model.totalsOf(broad));

  if (!withExports) return;
  await expectExports(reports, { report: 'transactions', ...request }, data, {
    reference: 'Reference',
    currency: 'Settlement Currency',
    amount: 'Amount',
    netAmount: 'Net Amount',
  });
}

async function expectPayouts(reports, rows) {
  const expected = rows.filter(({ type }) => type === 'Payout');
  const { data } = await reports.ask(payoutEndpoints.listMerchantPayouts);
  expect(referencesOf(data)).toEqual(referencesOf(expected));

  for (const payout of [...expected, undefined]) {
    const lines = model.linesOf(payout, rows);
    const shown = data.find(({ reference }) => reference === payout?.reference);
    const listed = await reports.transactions({
      filters: { payoutId: { eq: shown?.id ?? 'none' } },
    });
    expect(referencesOf(listed.data)).toEqual(referencesOf(lines.filter(model.isTransaction)));
    expect(listed.totals).toEqual(model.totalsOf(lines.filter(model.isTransaction)));
    if (!payout) continue;

    const difference = payout.amount - model.sum(lines, model.netOf);
    expect(shown).toMatchObject({
      ...model.movementOf(lines, payout.currency),
      difference: model.decimal(difference, payout.currency),
      status: difference === 0n ? 'reconciled' : 'unreconciled',
    });
  }

  const filters = { status: { eq: 'reconciled' } };
  const reconciled = await reports.ask(payoutEndpoints.listMerchantPayouts, { filters });
  expect(reconciled.data).toEqual(data.filter(({ status }) => status === 'reconciled'));
  return data.map(({ status }) => status);
}

async function expectStatements(reports, rows) {
  const request = { to: `${MONTHS.at(-1)}-01`, sort: 'month' };
  const { data, totals } = await reports.ask(statementEndpoints.listStatements, request);
  expect(data).toMatchObject(model.statementsOf(rows, MONTHS));
  expect(totals).toEqual(model.totalsOf(rows.filter(model.isTransaction)));
  return data;
}

async function expectEntries(reports, statements) {
  for (const { month, currency, openingBalance, closingBalance } of statements) {
    const { data } = await reports.get(statementEndpoints.listStatementEntries, {
      month,
      currency,
    });
    expect([data[0], data.at(-1)]).toMatchObject([
      { type: 'opening', balance: openingBalance },
      { type: 'closing', balance: closingBalance },
    ]);
  }
}

async function expectTaxYear(reports, rows, year) {
  const settled = { from: `${year}-01-01`, to: `${year}-12-31`, dateBasis: 'settlement' };
  const { data, totals } = await reports.ask(statementEndpoints.listTaxMonths, { year });
  const months = model
    .statementsOf(
      rows,
      MONTHS.filter((month) => month.startsWith(year)),
    )
    .filter(
      ({ transactionCount, adjustments }) => transactionCount > 0 || /[1-9]/.test(adjustments),
    )
    .toSorted((a, b) => a.currency.localeCompare(b.currency))
    .map(({ payouts, openingBalance, closingBalance, ...month }) => month);

  expect(data).toMatchObject(months);
  expect(totals).toEqual(model.totalsOf(model.matching(rows, settled)));
  expect((await reports.transactions(settled)).totals).toEqual(totals);
  return data;
}

it('agrees with a model in every report and file, however the feeds arrive', async () => {
  const admin = await server.signIn('admin@bank.example');
  const seen = [];
  let run = 0;

  const property = fc.asyncProperty(stories, async (story) => {
    const reports = reportsOf(admin, `RANDOM${++run}`);
    const { take, liveRows } = await beginDeliveries(server, reports.merchantId, story);

    // Every story starts with all its lines, so that the outlets which its filters name exist.
    await take({ action: 'settle', choice: -1n });
    for (const step of [{ action: 'pay', choice: -1n }, ...story.steps]) {
      seen.push(await take(step));
      await expectStatements(reports, liveRows());
    }

    const rows = liveRows();
    const { from, to, dateBasis } = story.filters[0];
    await expectTransactions(reports, rows, { from, to, dateBasis }, true);
    for (const filter of story.filters) await expectTransactions(reports, rows, filter, false);
    seen.push(...(await expectPayouts(reports, rows)));

    const statements = await expectStatements(reports, rows);
    await expectEntries(reports, statements);
    await expectTaxYear(reports, rows, 2024);
    const taxMonths = await expectTaxYear(reports, rows, 2025);

    const month = { month: 'Settlement Month', currency: 'Currency', net: 'Net' };
    await expectExports(reports, { report: 'tax', year: 2025 }, taxMonths, month);
    await expectExports(
      reports,
      { report: 'statements', to: '2025-03-31', sort: 'month' },
      statements,
      {
        ...month,
        closingBalance: 'Closing Balance',
      },
    );
  });
  await fc.assert(property, RUNS);

  // Stories in which nothing happened would prove nothing.
  const kinds = ['repeat', 'reverse', 'replace', 'reconciled', 'unreconciled'];
  expect(kinds.filter((kind) => !seen.includes(kind))).toEqual([]);
}, 600_000);
