import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './dashboard.module.css';

interface TileProps {
  label: string;
  figure: ReactNode;
  /** The address of the rows behind the figure. */
  to: string;
  children?: ReactNode;
}

export function Tile({ label, figure, to, children }: TileProps) {
  return (
    <Link className={classes.tile} to={to}>
      <div className={classes.label}>
        {label}
        <IconChevronRight size={14} aria-hidden />
      </div>
      <div className={classes.figure}>{figure}</div>
      <div className={classes.notes}>{children}</div>
    </Link>
  );
}
