import { statementEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { askingOf, pageOfReport } from '../serving/report-routes';
import { booksOf } from './books';
import { listOpeningBalances, removeOpeningBalance, setOpeningBalance } from './opening-balances';
import { readStatement, statements, tax } from './served-months';
import { statement } from './served-statement';

export const statementRoutes = [
  route(endpoints.listStatements, async (call) =>
    pageOfReport(statements, await askingOf(call, call.body), call.body),
  ),
  route(endpoints.getStatement, async (call) =>
    readStatement(call.services.db, booksOf(await askingOf(call, call.query)), call.params),
  ),
  route(endpoints.listStatementEntries, async (call) =>
    pageOfReport(statement, await askingOf(call, call.query), { ...call.params, ...call.query }),
  ),
  route(endpoints.listTaxMonths, async (call) =>
    pageOfReport(tax, await askingOf(call, call.body), call.body),
  ),

  route(endpoints.listOpeningBalances, async (call) => ({
    data: await listOpeningBalances(await askingOf(call, call.params)),
    nextCursor: null,
  })),
  route(endpoints.setOpeningBalance, async (call) =>
    setOpeningBalance(await askingOf(call, call.params), { ...call.params, ...call.body }),
  ),
  route(endpoints.removeOpeningBalance, async (call) =>
    removeOpeningBalance(await askingOf(call, call.params), call.params.currency),
  ),
];
