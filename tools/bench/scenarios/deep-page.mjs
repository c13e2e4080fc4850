import { ADMIN, CHAIN, MONTH, ownerOf } from '../bank/facts.mjs';
import { atMost, count } from '../figures.mjs';
import { medianTimes } from '../measure.mjs';
import { listTransactions } from '../reads.mjs';

const LONGEST_PAGE = 500;

/** Pages through nine tenths of the month, as a client would. */
async function deepCursor(user) {
  let page = await listTransactions(user, { ...MONTH, limit: 1 });
  const rows = page.totals.reduce((sum, total) => sum + total.rows, 0);
  let depth = 1;
  for (; depth + LONGEST_PAGE < rows * 0.9; depth += LONGEST_PAGE) {
    page = await listTransactions(user, { ...MONTH, limit: LONGEST_PAGE, cursor: page.nextCursor });
  }
  return { cursor: page.nextCursor, depth };
}

export default async function deepPage(bench) {
  const server = await bench.serve(await bench.storedBank(bench.scaled(5_000_000)));

  const figures = [];
  for (const [whose, email] of [
    ['the chain', ownerOf(CHAIN.code)],
    ['all merchants', ADMIN],
  ]) {
    const user = await server.signIn(email);
    const { cursor, depth } = await deepCursor(user);
    const [measured, baseline] = await medianTimes(
      [() => listTransactions(user, { ...MONTH, cursor }), () => listTransactions(user, MONTH)],
      { rounds: 50, warmUps: 10 },
    );
    const work = `A page ${count(depth)} rows deep, ${whose}`;
    figures.push(atMost(1.5, { work, measured, baseline, against: 'the first page' }));
  }
  return figures;
}
