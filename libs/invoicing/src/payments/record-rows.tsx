import { Anchor } from '@mantine/core';
import { Money } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { Link, type To } from 'react-router';
import classes from './record-rows.module.css';

export interface RecordRow {
  id: string;
  name: ReactNode;
  /** Where the name leads, if the user may go there. */
  to?: To;
  when?: ReactNode;
  status?: ReactNode;
  amount: string;
}

/** A few records that belong to the open one: its orders, instalments or refunds. */
export function RecordRows({ rows, currency }: { rows: readonly RecordRow[]; currency: string }) {
  return (
    <ul className={classes.rows}>
      {rows.map(({ id, name, to, when, status, amount }) => (
        <li key={id}>
          <span>
            {to ? (
              <Anchor component={Link} to={to} inherit fw={500}>
                {name}
              </Anchor>
            ) : (
              name
            )}
            {when && <span className={classes.when}>{when}</span>}
          </span>
          <span>{status}</span>
          <span className={classes.amount}>
            <Money amount={amount} currency={currency} />
          </span>
        </li>
      ))}
    </ul>
  );
}
