import { DonutChart } from '@mantine/charts';
import '@mantine/charts/styles.layer.css';
import { useLanguage } from '@tajir/i18n';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ChartRow, type ChartItem } from './chart-row';
import classes from './rankings.module.css';

/** As many as there are colours in the style sheet. */
export const MAX_SLICES = 5;

const TOP = 90;

const colourAt = (index: number) => `var(--slice-${index + 1})`;

/** Parts of a whole, which is named in the middle. The legend serves those without a pointer. */
export function ShareChart({ items, children }: { items: ChartItem[]; children: ReactNode }) {
  const navigate = useNavigate();
  const { direction } = useLanguage();

  function openSlice(_: unknown, index: number) {
    const to = items[index]?.to;
    if (to) void navigate(to);
  }

  return (
    <div className={classes.share}>
      <div className={classes.ring}>
        <DonutChart
          aria-hidden
          size={128}
          thickness={15}
          strokeWidth={items.length > 1 ? 2 : 0}
          startAngle={TOP}
          endAngle={direction === 'rtl' ? TOP + 360 : TOP - 360}
          withTooltip={false}
          data={items.map(({ key, size }, index) => ({
            name: key,
            value: size,
            color: colourAt(index),
          }))}
          pieChartProps={{ accessibilityLayer: false }}
          pieProps={{ onClick: openSlice, cursor: 'pointer', rootTabIndex: -1 }}
        />
        <div className={classes.whole}>{children}</div>
      </div>
      <ol className={classes.rows}>
        {items.map((item, index) => (
          <ChartRow
            key={item.key}
            item={item}
            marker={<span className={classes.swatch} style={{ background: colourAt(index) }} />}
          />
        ))}
      </ol>
    </div>
  );
}
