import { AreaChart } from '@mantine/charts';
import '@mantine/charts/styles.layer.css';
import { formatCompact, useLanguage } from '@tajir/i18n';
import { useState } from 'react';
import { ReferenceDot } from 'recharts';
import { PointLinks, type PointLink } from './point-links';
import classes from './trend-chart.module.css';

export interface TrendPoint extends PointLink {
  /** Its mark on the time axis. */
  tick: string;
  /** Only for drawing: what is read is in the link's label and tooltip. */
  value: number;
  previous: number | null;
  /** More rows may still arrive for it, so the line to it is dashed. */
  isOpen: boolean;
}

const LINE = 'var(--mantine-color-anchor)';
const SERIES = [
  { name: 'previous', color: 'var(--faint-line)' },
  { name: 'closed', color: LINE },
  { name: 'open', color: LINE, strokeDasharray: '2 4' },
];

const MAX_TICKS = 7;
const TICK = { fontSize: 11, fill: 'var(--mantine-color-dimmed)' };
const TOP_MARGIN = 8;
const TIME_AXIS_HEIGHT = 28;
const VALUE_AXIS_WIDTH = { ltr: 48, rtl: 66 };

/** Evenly spaced, and in from the edges, where a label would be cut. */
function tickIndexes(count: number): number[] {
  const every = Math.ceil(count / MAX_TICKS);
  const margin = Math.floor(count / 20);
  const length = Math.ceil((count - 2 * margin) / every);
  return Array.from({ length }, (_, place) => margin + place * every);
}

/** One series on its own axis, over a faint line for the period before. */
export function TrendChart({ label, points }: { label: string; points: TrendPoint[] }) {
  const { language, direction } = useLanguage();
  const [activeIndex, setActiveIndex] = useState<number>();
  const isMirrored = direction === 'rtl';
  const axisWidth = VALUE_AXIS_WIDTH[direction];

  // The drawing is laid out left to right, so each of its texts must bring its own direction.
  const directed = (text = '') => (isMirrored ? `\u2067${text}\u2069` : text);

  const data = points.map(({ value, previous, isOpen }, index) => ({
    index,
    previous,
    closed: isOpen ? null : value,
    open: isOpen || points[index + 1]?.isOpen ? value : null,
  }));
  const marked = points.length === 1 ? 0 : activeIndex;
  const markedPoint = marked === undefined ? undefined : points[marked];

  return (
    <div className={classes.chart}>
      <AreaChart
        aria-hidden
        className={classes.drawing}
        data={data}
        dataKey="index"
        series={SERIES}
        curveType="linear"
        connectNulls={false}
        withDots={false}
        withTooltip={false}
        tickLine="none"
        strokeDasharray="0"
        gridColor="var(--tajir-rule)"
        fillOpacity={0.16}
        areaProps={({ name }) => (name === 'previous' ? { fill: 'none', strokeWidth: 1.25 } : {})}
        areaChartProps={{
          accessibilityLayer: false,
          margin: { top: TOP_MARGIN, right: 0, bottom: 0, left: 0 },
        }}
        xAxisProps={{
          // Each point stands in the middle of an equal column, which is where its link lies.
          type: 'number',
          domain: [-0.5, points.length - 0.5],
          reversed: isMirrored,
          height: TIME_AXIS_HEIGHT,
          ticks: tickIndexes(points.length),
          tick: { ...TICK, dy: 6 },
          tickFormatter: (index: number) => directed(points[index]?.tick),
        }}
        yAxisProps={{
          orientation: isMirrored ? 'right' : 'left',
          width: axisWidth,
          tick: TICK,
          tickFormatter: (value: number) => directed(formatCompact(value, language)),
        }}
      >
        {markedPoint && markedPoint.previous !== null && (
          <ReferenceDot {...dotAt(marked, markedPoint.previous)} r={3.5} fill="var(--faint-line)" />
        )}
        {markedPoint && <ReferenceDot {...dotAt(marked, markedPoint.value)} r={5} fill={LINE} />}
      </AreaChart>

      <PointLinks
        label={label}
        points={points}
        activeIndex={activeIndex}
        onActivate={setActiveIndex}
        style={{ insetBlock: `${TOP_MARGIN}px ${TIME_AXIS_HEIGHT}px`, insetInlineStart: axisWidth }}
      />
    </div>
  );
}

function dotAt(x: number | undefined, y: number) {
  return { x, y, yAxisId: 'left', stroke: 'var(--mantine-color-body)', strokeWidth: 2 };
}

/** A sample of one of the two lines, for a legend or a tooltip. */
export function LineSample({ isPrevious = false }: { isPrevious?: boolean }) {
  return <span className={classes.sample} data-previous={isPrevious || undefined} />;
}
