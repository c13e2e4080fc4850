import { Box } from '@mantine/core';
import type { CurrencyTotal, OutletColumn, OutletSummary } from '@tajir/contracts';
import type { ReportCells } from '@tajir/data-kit';
import { formatCount } from '@tajir/i18n';
import { Identifier, Money } from '@tajir/ui-kit';
import type { ReactNode } from 'react';

export type OutletRow = OutletSummary & Partial<CurrencyTotal>;

/** The table draws a cell only where the row has a value, so the first currency's stand for all. */
export const toOutletRow = (outlet: OutletSummary): OutletRow => ({
  ...outlet,
  rows: 0,
  ...outlet.totals[0],
});

const linePerCurrency = ({ totals }: OutletRow, draw: (total: CurrencyTotal) => ReactNode) => (
  <Box py={4}>
    {totals.map((total) => (
      <div key={total.currency}>{draw(total)}</div>
    ))}
  </Box>
);

const amounts = (key: 'gross' | 'fee' | 'net') => (outlet: OutletRow) =>
  linePerCurrency(outlet, (total) => <Money amount={total[key]} currency={total.currency} />);

export const OUTLET_CELLS: ReportCells<OutletColumn, OutletRow> = {
  rows: (outlet) =>
    outlet.rows ? (
      linePerCurrency(outlet, ({ rows }) => <Identifier value={formatCount(rows)} />)
    ) : (
      <Identifier value="0" />
    ),
  gross: amounts('gross'),
  fee: amounts('fee'),
  net: amounts('net'),
  currency: (outlet) => linePerCurrency(outlet, ({ currency }) => currency),
};
