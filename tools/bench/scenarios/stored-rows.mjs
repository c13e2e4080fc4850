import { ADMIN, CHAIN, MONTH, ownerOf, TIME_ZONE, YEAR } from '../bank/facts.mjs';
import { atMost, count, noTarget } from '../figures.mjs';
import { medianTimes } from '../measure.mjs';
import {
  listAuthorizations,
  listExceptions,
  listTransactions,
  readDashboard,
  searchEverything,
} from '../reads.mjs';

const ROUNDS = { rounds: 50, warmUps: 20 };
const FEW_ROUNDS = { rounds: 3, warmUps: 1 };

/** Sales of the chain's, from all over the month, so that each round looks for another. */
const SOUGHT_SALES = /* sql */ `
SELECT rrn, right(card_number, 4) AS "lastFour" FROM transactions
WHERE merchant_id = (SELECT id FROM merchants WHERE code = '${CHAIN.code}')
  AND (occurred_at AT TIME ZONE '${TIME_ZONE}')::date BETWEEN '${MONTH.from}' AND '${MONTH.to}'
ORDER BY rrn LIMIT ${ROUNDS.rounds + ROUNDS.warmUps}`;

function checkFound(rows, what) {
  if (rows.length === 0) throw new Error(`Nothing was found by ${what}.`);
}

async function searchMonth(user, search) {
  checkFound((await listTransactions(user, { ...MONTH, search })).data, search);
}

async function searchAllDays(user, text) {
  checkFound((await searchEverything(user, text)).transactions, text);
}

const BOTH = ['the chain', 'all merchants'];
const CHAIN_ONLY = ['the chain'];

const READS = [
  ["A month's transactions with totals", BOTH, (user) => listTransactions(user, MONTH)],
  ["A month's authorizations with totals", BOTH, (user) => listAuthorizations(user, MONTH)],
  ['Search of a month by RRN', BOTH, (user, sale) => searchMonth(user, sale.rrn)],
  ['Search of a month by last four', BOTH, (user, sale) => searchMonth(user, sale.lastFour)],
  ['Ctrl+K by RRN', BOTH, (user, sale) => searchAllDays(user, sale.rrn)],
  ['Ctrl+K by last four', BOTH, (user, sale) => searchAllDays(user, sale.lastFour)],
  ["A month's dashboard", CHAIN_ONLY, (user) => readDashboard(user, MONTH)],
  ["A year's dashboard", CHAIN_ONLY, (user) => readDashboard(user, YEAR)],
];

/** No index or roll-up serves these: they read every row of the month. */
const SCANNING_READS = [
  [
    'A month sorted by amount',
    BOTH,
    (user) => listTransactions(user, { ...MONTH, sort: '-amount' }),
  ],
  [
    'A month of one card type with totals',
    BOTH,
    (user) => listTransactions(user, { ...MONTH, filters: { cardType: { eq: 'VISA' } } }),
  ],
  [
    "Search of a month's authorizations",
    BOTH,
    (user, sale) => listAuthorizations(user, { ...MONTH, search: sale.rrn }),
  ],
  ["A month's exceptions", CHAIN_ONLY, (user) => listExceptions(user, MONTH)],
];

async function openBank(bench, rows) {
  const bank = await bench.storedBank(rows);
  const server = await bench.serve(bank);
  const users = {
    'the chain': await server.signIn(ownerOf(CHAIN.code)),
    'all merchants': await server.signIn(ADMIN),
  };
  return { users, sales: await bank.query(SOUGHT_SALES) };
}

export default async function storedRows(bench) {
  const [many, few] = [bench.scaled(5_000_000), bench.scaled(500_000)];
  // Both are generated before anyone signs in, since a token lasts only ten minutes.
  for (const rows of [many, few]) await bench.storedBank(rows);
  const banks = [await openBank(bench, many), await openBank(bench, few)];

  async function* compare(reads, rounds) {
    for (const [name, scopes, read] of reads) {
      for (const scope of scopes) {
        const [measured, baseline] = await medianTimes(
          banks.map(
            ({ users, sales }) =>
              (round) =>
                read(users[scope], sales[round % sales.length]),
          ),
          rounds,
        );
        yield {
          work: `${name}, ${scope}`,
          measured,
          baseline,
          against: `with ${count(few)} stored`,
        };
      }
    }
  }

  const figures = [];
  for await (const times of compare(READS, ROUNDS)) figures.push(atMost(1.5, times));
  for await (const times of compare(SCANNING_READS, FEW_ROUNDS)) figures.push(noTarget(times));
  return figures;
}
