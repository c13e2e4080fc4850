// The books, worked out from the design's words with no SQL and none of the product's code.

const DECIMALS = { IQD: 3, USD: 2 };
const DAY_MS = 86_400_000;

export function decimal(minor: bigint, currency) {
  const digits = (minor < 0n ? -minor : minor).toString().padStart(DECIMALS[currency] + 1, '0');
  const point = digits.length - DECIMALS[currency];
  return `${minor < 0n ? '-' : ''}${digits.slice(0, point)}.${digits.slice(point)}`;
}

export const sum = (rows, valueOf) => rows.reduce((total, row) => total + valueOf(row), 0n);
export const netOf = (row) => row.amount - row.fee;
export const isTransaction = ({ type }) => type !== 'Adjustment' && type !== 'Payout';
export const currenciesOf = (rows) => [...new Set(rows.map((row) => row.currency))].toSorted();

/** Baghdad is three hours ahead of UTC all year. */
const transactionDay = ({ at }) =>
  new Date(Date.parse(at) + 3 * 3_600_000).toISOString().slice(0, 10);

export function payoutOf(line, rows) {
  const fitting = rows.filter((payout) => {
    const daysLater = (Date.parse(payout.day) - Date.parse(line.day)) / DAY_MS;
    return (
      payout.type === 'Payout' &&
      line.batch !== null &&
      payout.batch === line.batch &&
      payout.currency === line.currency &&
      (!payout.outlet || payout.outlet === line.outlet) &&
      daysLater >= 0 &&
      daysLater <= 14
    );
  });
  const rankOf = ({ day, outlet, reference }) => `${day} ${outlet ? 0 : 1} ${reference}`;
  return fitting.toSorted((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1))[0];
}

/** With no payout, the lines that are in none. */
export const linesOf = (payout, rows) =>
  rows.filter((line) => line.type !== 'Payout' && payoutOf(line, rows) === payout);

export function matching(rows, { from, to, dateBasis, outlet, currency, type, cardType }) {
  return rows.filter(isTransaction).filter((row) => {
    const day = dateBasis === 'settlement' ? row.day : transactionDay(row);
    const wanted = Object.entries({ outlet, currency, type, cardType });
    return from <= day && day <= to && wanted.every(([key, value]) => !value || row[key] === value);
  });
}

export function totalsOf(transactions) {
  return currenciesOf(transactions).map((currency) => {
    const own = transactions.filter((row) => row.currency === currency);
    const total = (valueOf) => decimal(sum(own, valueOf), currency);
    return {
      currency,
      rows: own.length,
      gross: total((row) => row.amount),
      fee: total((row) => row.fee),
      net: total(netOf),
    };
  });
}

export function movementOf(rows, currency) {
  const amountOf = (...types) =>
    decimal(
      sum(rows, (row) => (types.includes(row.type) ? row.amount : 0n)),
      currency,
    );
  return {
    transactionCount: rows.filter(isTransaction).length,
    sales: amountOf('Sale'),
    refunds: amountOf('Refund'),
    chargebacks: amountOf('Chargeback', 'Chargeback reversal'),
    fees: decimal(
      sum(rows, (row) => row.fee),
      currency,
    ),
    adjustments: amountOf('Adjustment'),
  };
}

/** For each currency, those of `months` from its first row on. */
export function statementsOf(rows, months) {
  const changeOf = (row) => (row.type === 'Payout' ? -row.amount : netOf(row));

  return months.flatMap((month) =>
    currenciesOf(rows).flatMap((currency) => {
      const soFar = rows.filter((row) => row.currency === currency && row.day.slice(0, 7) <= month);
      const own = soFar.filter((row) => row.day.startsWith(month));
      if (soFar.length === 0) return [];

      const closing = sum(soFar, changeOf);
      return {
        month,
        currency,
        ...movementOf(own, currency),
        net: decimal(sum(own.filter(isTransaction), netOf), currency),
        payouts: decimal(
          sum(own, (row) => (row.type === 'Payout' ? row.amount : 0n)),
          currency,
        ),
        openingBalance: decimal(closing - sum(own, changeOf), currency),
        closingBalance: decimal(closing, currency),
      };
    }),
  );
}
