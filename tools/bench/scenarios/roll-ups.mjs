import assert from 'node:assert/strict';
import { CHAIN, ownerOf, TIME_ZONE, YEAR } from '../bank/facts.mjs';
import { fasterBy } from '../figures.mjs';
import { medianTimes } from '../measure.mjs';
import { readDashboard } from '../reads.mjs';

const OF_THE_YEAR = /* sql */ `
  merchant_id = (SELECT id FROM merchants WHERE code = '${CHAIN.code}')
  AND occurred_at >= '${YEAR.from} 00:00 ${TIME_ZONE}' AND occurred_at < '${YEAR.to} 24:00 ${TIME_ZONE}'`;

/** One pass gives the sums by month and by outlet. */
const RAW_SUMS = /* sql */ `
SELECT sums.*, to_char(month, 'YYYY-MM-DD') AS "from", outlets.code AS "outletId" FROM (
  SELECT date_trunc('month', occurred_at AT TIME ZONE '${TIME_ZONE}') AS month, outlet_id, currency,
    type, count(*) AS rows, sum(amount_minor) AS gross, sum(net_minor) AS net
  FROM transactions WHERE ${OF_THE_YEAR} GROUP BY 1, 2, 3, 4
) sums JOIN outlets ON outlets.id = outlet_id`;

const RAW_APPROVALS = /* sql */ `
SELECT currency, count(*)::integer AS attempts,
  count(*) FILTER (WHERE status = 'approved')::integer AS approved
FROM authorizations WHERE ${OF_THE_YEAR} AND type = 'sale' GROUP BY currency`;

const minorOf = (decimal) => BigInt(decimal.replace('.', ''));

function checkFigures(figures, sums) {
  const total = (field) => sums.reduce((running, sum) => running + BigInt(sum[field]), 0n);
  assert.deepEqual(
    [BigInt(figures.rows), minorOf(figures.gross), minorOf(figures.net)],
    [total('rows'), total('gross'), total('net')],
  );
}

function checkDashboard({ currencies }, raw) {
  assert.equal(currencies.length, raw.approvals.length);
  for (const { currency, ...approvals } of raw.approvals) {
    const shown = currencies.find((each) => each.currency === currency);
    const sums = raw.sums.filter((sum) => sum.currency === currency);
    const sharing = (key, figures) => sums.filter((sum) => sum[key] === figures[key]);

    checkFigures(shown.totals, sums);
    for (const month of shown.series) checkFigures(month, sharing('from', month));
    for (const outlet of shown.outlets) checkFigures(outlet, sharing('outletId', outlet));
    assert.deepEqual(shown.approvals, approvals);
  }
}

export default async function rollUps(bench) {
  const bank = await bench.storedBank(bench.scaled(5_000_000));
  const owner = await (await bench.serve(bank)).signIn(ownerOf(CHAIN.code));

  return bank.connected(async (client) => {
    const readRawRows = async () => ({
      sums: (await client.query(RAW_SUMS)).rows,
      approvals: (await client.query(RAW_APPROVALS)).rows,
    });
    checkDashboard(await readDashboard(owner, YEAR), await readRawRows());

    const [measured, baseline] = await medianTimes(
      [() => readDashboard(owner, YEAR), readRawRows],
      { rounds: 7, warmUps: 2 },
    );
    const work = "A year's dashboard, the chain";
    return [fasterBy(10, { work, measured, baseline, against: 'the same sums from raw rows' })];
  });
}
