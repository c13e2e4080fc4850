import { Anchor, Text } from '@mantine/core';
import type { OutletFigures } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { BarList } from '../charts/bar-list';
import { ChartCard } from '../charts/chart-card';
import type { ChartItem } from '../charts/chart-row';
import { MAX_SLICES, ShareChart } from '../charts/share-chart';
import { formatPercent } from './measures';
import type { DashboardPart } from './row-addresses';

/** The table has the rest. */
const MAX_BARS = 5;
/** The most values that a list's filter takes. */
const MAX_LINKED_OUTLETS = 200;

const figureOnly = (item: ChartItem) => ({ ...item, cells: [item.figure] });
const noteAndFigure = (item: ChartItem) => ({ ...item, cells: [item.note, item.figure] });

function useOutletLabel() {
  const { t } = useTranslation();
  return ({ outletId, outletName }: OutletFigures) =>
    outletName || outletId || t('dashboard.outlets.none');
}

export function TopOutlets({ figures: { currency, outlets }, addresses }: DashboardPart) {
  const { t } = useTranslation();
  const labelOf = useOutletLabel();

  const items = outlets.map((outlet): ChartItem => {
    const { outletId, sales } = outlet;
    return {
      key: outletId ?? '',
      label: labelOf(outlet),
      size: Number(sales),
      figure: <Money amount={sales} currency={currency} />,
      to: outletId ? addresses.transactions({ type: 'sale', outletId }) : undefined,
    };
  });

  return (
    <ChartCard
      title={t('dashboard.outlets.top')}
      description={t('dashboard.outlets.bySales')}
      emptyText={t('transactions.empty.noneInPeriod')}
      table={{
        headers: [t('auth.outlet'), t('dashboard.measures.sales')],
        rows: items.map(figureOnly),
      }}
    >
      <BarList items={items.slice(0, MAX_BARS)} />
    </ChartCard>
  );
}

export function BestSellers({ figures: { currency, products }, addresses }: DashboardPart) {
  const { t } = useTranslation();
  const { formatCount, formatCode } = useFormat();
  if (!products) return null;

  const items = products.map(({ sku, name, quantity, amount }): ChartItem => ({
    key: sku,
    label: name,
    size: Number(amount),
    note: formatCode(`×${formatCount(quantity)}`),
    figure: <Money amount={amount} currency={currency} />,
    to: addresses.ordersOf(sku),
  }));

  return (
    <ChartCard
      title={t('dashboard.products.title')}
      description={t('dashboard.products.basis')}
      emptyText={t('dashboard.products.none')}
      table={{
        headers: [
          t('dashboard.products.product'),
          t('dashboard.products.quantity'),
          t('dashboard.measures.sales'),
        ],
        rows: items.map(noteAndFigure),
      }}
    >
      <BarList items={items.slice(0, MAX_BARS)} />
    </ChartCard>
  );
}

export function OutletsTransactions({ figures: { outlets, totals }, addresses }: DashboardPart) {
  const { t } = useTranslation();
  const { formatCount, formatCode } = useFormat();
  const labelOf = useOutletLabel();

  function sliceOf(label: string, group: OutletFigures[]): ChartItem {
    const rows = group.reduce((count, outlet) => count + outlet.rows, 0);
    const codes = group.flatMap(({ outletId }) => outletId ?? []);
    const isListable = codes.length === group.length && codes.length <= MAX_LINKED_OUTLETS;
    return {
      key: codes.join(),
      label,
      size: rows,
      note: formatCode(formatPercent(rows / totals.rows)),
      figure: formatCount(rows),
      to: isListable ? addresses.transactions({ outletId: codes }) : undefined,
    };
  }

  const busiest = outlets.toSorted((first, second) => second.rows - first.rows);
  const each = busiest.map((outlet) => sliceOf(labelOf(outlet), [outlet]));
  const named = MAX_SLICES - 1;
  const slices =
    each.length > MAX_SLICES
      ? [...each.slice(0, named), sliceOf(t('dashboard.outlets.others'), busiest.slice(named))]
      : each;

  return (
    <ChartCard
      title={t('dashboard.outlets.transactions')}
      description={t('dashboard.outlets.byCount')}
      emptyText={t('transactions.empty.noneInPeriod')}
      table={{
        headers: [
          t('auth.outlet'),
          t('dashboard.outlets.share'),
          t('shell.navigation.transactions'),
        ],
        rows: each.map(noteAndFigure),
      }}
    >
      <ShareChart items={slices}>
        <Anchor
          component={Link}
          to={addresses.transactions()}
          c="inherit"
          fz="xl"
          fw={600}
          lh={1.2}
        >
          {formatCount(totals.rows)}{' '}
          <Text span display="block" size="xs" c="dimmed">
            {t('dashboard.outlets.inAll')}
          </Text>
        </Anchor>
      </ShareChart>
    </ChartCard>
  );
}
