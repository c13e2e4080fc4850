import { ChartRow, type ChartItem } from './chart-row';
import classes from './rankings.module.css';

/** A ranking, each bar drawn against the longest. */
export function BarList({ items }: { items: ChartItem[] }) {
  const longest = Math.max(...items.map(({ size }) => size)) || 1;

  return (
    <ol className={classes.rows}>
      {items.map((item) => (
        <ChartRow key={item.key} item={item}>
          <span className={classes.track}>
            <span
              className={classes.bar}
              style={{ inlineSize: `${(100 * item.size) / longest}%` }}
            />
          </span>
        </ChartRow>
      ))}
    </ol>
  );
}
