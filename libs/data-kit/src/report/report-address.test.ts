import { TransactionCriteria } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { readReportAddress } from './report-address';

const filters = [
  { kind: 'choice', field: 'type', options: [] },
  { kind: 'currency', field: 'currency' },
  { kind: 'text', field: 'terminalId' },
  { kind: 'amount', field: 'amount' },
];

const read = (query) =>
  readReportAddress(new URLSearchParams(query), {
    schema: TransactionCriteria,
    filters,
    today: '2025-04-15',
  });

describe("a report's address", () => {
  it('stands for the last 30 days, newest first, when it is bare', () => {
    expect(read('')).toEqual({
      period: 'last30Days',
      isNarrowed: false,
      criteria: {
        from: '2025-03-17',
        to: '2025-04-15',
        dateBasis: 'transaction',
        sort: '-transactionDate',
        filters: {},
      },
    });
  });

  it('carries the period, search, order and every kind of filter', () => {
    const { criteria } = read(
      'period=lastMonth&dateBasis=settlement&search=4246&sort=amount' +
        '&type=sale&type=refund&currency=usd&terminalId=007&amountMin=0&amountMax=12.5',
    );

    expect(criteria).toEqual({
      from: '2025-03-01',
      to: '2025-03-31',
      dateBasis: 'settlement',
      search: '4246',
      sort: 'amount',
      filters: {
        type: { in: ['sale', 'refund'] },
        currency: { in: ['USD'] },
        terminalId: { eq: '007' },
        amount: { gte: '0', lte: '12.5' },
      },
    });
  });

  it('sets no dates for all time', () => {
    const { from, to } = read('period=allTime').criteria;
    expect([from, to]).toEqual([undefined, undefined]);
  });

  it.each([
    'from=2025-02-30&to=%E0%A4',
    'from=2025-03-31&to=2025-03-01',
    'from=2001-01-01&to=2025-01-01',
    'period=constructor&sort=rrn&dateBasis=__proto__',
    'type=gift&currency=XXX&terminalId=',
    'amountMin=9&amountMax=1',
    `search=${'9'.repeat(101)}&amountMin=lots`,
    'outletId=not-a-chip-here',
  ])('is read as bare where it is mangled: %s', (query) => {
    expect(read(query)).toEqual(read(''));
  });

  it('keeps the good values beside a mangled one', () => {
    expect(read('type=gift&type=sale').criteria.filters).toEqual({ type: { in: ['sale'] } });
  });
});
