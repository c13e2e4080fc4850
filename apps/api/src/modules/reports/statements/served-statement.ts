import { statementReport, type StatementCriteria, type StatementEntry } from '@tajir/contracts';
import type { ServedReport } from '../serving/served-report';
import { booksOf } from './books';
import { readStatement } from './served-months';
import { statementDocument } from './statement-document';
import { daysOfMonth, statementEntries } from './statement-entries';

export const statement: ServedReport<StatementCriteria, StatementEntry> = {
  definition: statementReport,
  permission: 'books:read',

  async select(asking, { month, currency }) {
    const { services, caller } = asking;
    const books = booksOf(asking);
    // A month that has no statement is not found, rather than empty.
    await readStatement(services.db, books, { month, currency });
    const listing = statementEntries(books, { month, currency });

    return {
      listing,
      download: {
        name: `statement_${books.merchant.code}_${month}_${currency}`,
        criteria: {
          ...daysOfMonth(month),
          dateBasis: 'settlement',
          filters: { currency: { eq: currency } },
        },
        async print(snapshot, language) {
          const entries: StatementEntry[] = [];
          for await (const batch of listing.inBatches(snapshot)) entries.push(...batch);
          const summary = await readStatement(snapshot.db, books, { month, currency });
          const { institution } = caller;
          return statementDocument(summary, entries, { institution, language, today: books.today });
        },
      },
    };
  },
};
