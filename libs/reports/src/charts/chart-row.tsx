import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './rankings.module.css';

/** One bar or slice. */
export interface ChartItem {
  key: string;
  label: string;
  /** Only for drawing: what is read is `figure`. */
  size: number;
  figure: ReactNode;
  note?: string;
  /** The address of its rows, where a list can show exactly those. */
  to?: string;
}

interface ChartRowProps {
  item: ChartItem;
  marker?: ReactNode;
  children?: ReactNode;
}

export function ChartRow({ item: { label, figure, note, to }, marker, children }: ChartRowProps) {
  const content = (
    <>
      {marker}
      <span className={classes.label} title={label}>
        <bdi>{label}</bdi>
      </span>{' '}
      {note && <span className={classes.note}>{note} </span>}
      <span className={classes.figure}>{figure}</span>
      {children}
    </>
  );

  return (
    <li>
      {to ? (
        <Link className={classes.row} to={to}>
          {content}
        </Link>
      ) : (
        <div className={classes.row}>{content}</div>
      )}
    </li>
  );
}
