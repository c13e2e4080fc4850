import { devNull } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { ADMIN, CHAIN, merchantCode, ownerOf } from '../bank/facts.mjs';
import { browseDuring } from '../browse.mjs';
import { exportFile } from '../export-file.mjs';
import { importFile, writeFeedFile } from '../feed-file.mjs';
import { atMost, count, none, noTarget } from '../figures.mjs';
import { millisecondsOf, percentile } from '../measure.mjs';

const WARM_UP_MS = 10_000;
const QUIET_MS = 60_000;

const USERS = [
  ...Array(5).fill(ADMIN),
  ...Array(10).fill(ownerOf(CHAIN.code)),
  ...Array.from({ length: 35 }, (_, index) => ownerOf(merchantCode(2 + index))),
];

export default async function busyServer(bench) {
  const server = await bench.serve(await bench.scratchBank(bench.scaled(500_000)));
  const feed = await writeFeedFile(bench, bench.scaled(300_000));
  const admin = await server.signIn(ADMIN);
  const users = [];
  for (const email of USERS) users.push(await server.signIn(email));

  // A user's download is not saved on the database's disk.
  const timeOfExport = () => millisecondsOf(() => exportFile(admin, 'csv', devNull));
  const busyExports = [];

  /** Every stored transaction is exported, again and again, for as long as the import lasts. */
  async function importAndExport() {
    let isImporting = true;
    async function keepExporting() {
      while (isImporting) busyExports.push(await timeOfExport());
    }
    await Promise.all([
      importFile(admin, feed).finally(() => (isImporting = false)),
      keepExporting(),
    ]);
  }

  await timeOfExport();
  const exportAlone = await timeOfExport();
  await browseDuring(users, () => setTimeout(WARM_UP_MS));
  const quiet = await browseDuring(users, () => setTimeout(QUIET_MS));
  const busy = await browseDuring(users, importAndExport);

  const work = `${users.length} users during an import and an export`;
  return [
    atMost(3, {
      work: `${work}, p95`,
      measured: percentile(busy.times, 95),
      baseline: percentile(quiet.times, 95),
      against: 'without them',
    }),
    none({
      work: `${work}, errors in ${count(quiet.times.length + busy.times.length)} calls`,
      measured: quiet.errors + busy.errors,
    }),
    noTarget({
      work: 'That export, giving way to them',
      measured: percentile(busyExports, 50),
      baseline: exportAlone,
      against: 'alone',
    }),
  ];
}
