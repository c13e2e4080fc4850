import { setTimeout } from 'node:timers/promises';
import { MONTH, YEAR } from './bank/facts.mjs';
import { millisecondsOf } from './measure.mjs';
import {
  listAuthorizations,
  listPayouts,
  listTransactions,
  readDashboard,
  searchEverything,
} from './reads.mjs';

const PAUSE_MS = 2000;

/** At a small scale, a merchant may have none in the month. */
const saleIn = ({ data }) => data[0] ?? { rrn: '100000000000', cardNumber: '0001' };

/** What a user does, over and over. `seen` is their first page of transactions. */
const STEPS = [
  (user) => listTransactions(user, MONTH),
  (user, seen) => listTransactions(user, { ...MONTH, cursor: seen.nextCursor }),
  (user) => (user.merchantId ? readDashboard(user, MONTH) : user.get('/worklist/terminals')),
  (user, seen) => listTransactions(user, { ...MONTH, search: saleIn(seen).rrn }),
  (user) => listAuthorizations(user, MONTH),
  (user, seen) => searchEverything(user, saleIn(seen).cardNumber.slice(-4)),
  (user) => (user.merchantId ? readDashboard(user, YEAR) : user.get('/worklist/volumes')),
  (user) => listPayouts(user, MONTH),
];

/** Has each user make a call, pause, and make the next, until `work` ends. Gives the calls' times. */
export async function browseDuring(users, work) {
  const result = { times: [], errors: 0 };
  const firstPages = [];
  for (const user of users) firstPages.push(await listTransactions(user, MONTH));
  let isWorking = true;

  async function browse(user, place) {
    await setTimeout((PAUSE_MS * place) / users.length);
    for (let turn = place; isWorking; turn++) {
      const step = STEPS[turn % STEPS.length];
      try {
        result.times.push(await millisecondsOf(() => step(user, firstPages[place])));
      } catch (error) {
        console.error(error.message);
        result.errors += 1;
      }
      await setTimeout(PAUSE_MS);
    }
  }

  await Promise.all([work().finally(() => (isWorking = false)), ...users.map(browse)]);
  return result;
}
