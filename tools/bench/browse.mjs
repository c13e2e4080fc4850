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

/** What a user does, over and over. `seen` is their first page of transactions. */
const STEPS = [
  (user) => listTransactions(user, MONTH),
  (user, seen) => listTransactions(user, { ...MONTH, cursor: seen.nextCursor }),
  (user) => (user.merchantId ? readDashboard(user, MONTH) : user.get('/worklist/terminals')),
  (user, seen) => listTransactions(user, { ...MONTH, search: seen.data[0].rrn }),
  (user) => listAuthorizations(user, MONTH),
  (user, seen) => searchEverything(user, seen.data[0].cardNumber.slice(-4)),
  (user) => (user.merchantId ? readDashboard(user, YEAR) : user.get('/worklist/volumes')),
  (user) => listPayouts(user, MONTH),
];

/**
 * Has each user make a call every two seconds until `work` ends, and gives the calls' times. The
 * pace does not wait for answers, or a stalled server would be spared the calls that show it.
 */
export async function browseDuring(users, work) {
  const result = { times: [], errors: 0 };
  const visits = [];
  for (const user of users) visits.push({ user, seen: await listTransactions(user, MONTH) });

  async function makeCall(turn) {
    const [round, place] = [Math.floor(turn / users.length), turn % users.length];
    const { user, seen } = visits[place];
    try {
      result.times.push(
        await millisecondsOf(() => STEPS[(round + place) % STEPS.length](user, seen)),
      );
    } catch (error) {
      console.error(error.message);
      result.errors += 1;
    }
  }

  const calls = [];
  const pace = setInterval(() => calls.push(makeCall(calls.length)), PAUSE_MS / users.length);
  await work().finally(() => clearInterval(pace));
  await Promise.all(calls);
  return result;
}
