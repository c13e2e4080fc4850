import { Group, SegmentedControl, Text } from '@mantine/core';
import type { Dashboard, SeriesPoint } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import { Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ChartCard } from '../charts/chart-card';
import { LineSample, TrendChart, type TrendPoint } from '../charts/trend-chart';
import classes from './dashboard.module.css';
import { MEASURE_NAMES, MEASURES, type MeasureName } from './measures';
import type { DashboardPart } from './row-addresses';
import { usePeriodWords } from './use-period-words';

export function TrendCard(props: DashboardPart & { dashboard: Dashboard }) {
  const { currency, series } = props.figures;
  const { period, previousPeriod, step, freshness } = props.dashboard;
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const { nameOf, tickOf } = usePeriodWords();
  const { params, change } = useAddress();

  const measure = MEASURE_NAMES.find((name) => name === params.get('chart')) ?? 'sales';
  const measureName = t(`dashboard.measures.${measure}`);
  const title = t(`dashboard.trend.${step}`, { measure: measureName });
  const addressOf = (point: SeriesPoint) =>
    props.addresses.transactions({ type: MEASURES[measure].types }, point);

  function toPoint(point: SeriesPoint): TrendPoint {
    const isOpen = freshness !== null && point.to > freshness.completeUpTo;
    const said = [point, ...(point.previous ? [point.previous] : [])].map(
      (each) => `${nameOf(each)}: ${formatMoney(each[measure], currency)}`,
    );
    return {
      to: addressOf(point),
      tick: tickOf(point, step),
      value: Number(point[measure]),
      previous: point.previous && Number(point.previous[measure]),
      isOpen,
      label: [...said, ...(isOpen ? [t('dashboard.trend.open')] : [])].join('. '),
      tooltip: <PointTooltip point={point} measure={measure} currency={currency} isOpen={isOpen} />,
    };
  }

  function toRow(point: SeriesPoint) {
    const money = (figures: SeriesPoint['previous']) =>
      figures && <Money amount={figures[measure]} currency={currency} />;
    const cells = previousPeriod ? [money(point), money(point.previous)] : [money(point)];
    return { key: point.from, label: nameOf(point), to: addressOf(point), cells };
  }

  const headers = [t(`dashboard.steps.${step}`), measureName];
  return (
    <ChartCard
      title={title}
      controls={
        <SegmentedControl
          size="xs"
          aria-label={t('dashboard.trend.measure')}
          data={MEASURE_NAMES.map((value) => ({ value, label: t(`dashboard.measures.${value}`) }))}
          value={measure}
          onChange={(chart) => change({ chart }, { replace: true })}
        />
      }
      table={{
        headers: previousPeriod ? [...headers, t('dashboard.periodBefore')] : headers,
        rows: series.map(toRow),
      }}
    >
      <TrendChart label={title} points={series.map(toPoint)} />
      <Group gap="0 1.25rem" fz="xs" c="dimmed">
        <span>
          <LineSample />
          {nameOf(period)}
        </span>
        {previousPeriod && (
          <span>
            <LineSample isPrevious />
            {t('dashboard.periodBefore')}: {nameOf(previousPeriod)}
          </span>
        )}
      </Group>
    </ChartCard>
  );
}

interface PointTooltipProps {
  point: SeriesPoint;
  measure: MeasureName;
  currency: string;
  isOpen: boolean;
}

function PointTooltip({ point, measure, currency, isOpen }: PointTooltipProps) {
  const { t } = useTranslation();
  const { nameOf } = usePeriodWords();

  const line = (figures: NonNullable<SeriesPoint['previous']>) => (
    <>
      <dt>
        <LineSample isPrevious={figures !== point} />
        {nameOf(figures)}
      </dt>
      <dd>
        <Money amount={figures[measure]} currency={currency} />
      </dd>
    </>
  );

  return (
    <>
      <dl className={classes.tooltipLines}>
        {line(point)}
        {point.previous && line(point.previous)}
      </dl>
      {isOpen && (
        <Text size="xs" c="dimmed" mt={4}>
          {t('dashboard.trend.open')}
        </Text>
      )}
    </>
  );
}
