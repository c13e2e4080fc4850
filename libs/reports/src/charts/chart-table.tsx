import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './chart-card.module.css';

export interface ChartTableData {
  /** The first heads the rows' labels, and the rest their cells. */
  headers: string[];
  rows: { key: string; label: string; to?: string; cells: ReactNode[] }[];
}

export function ChartTable({ headers, rows, labelledBy }: ChartTableData & { labelledBy: string }) {
  return (
    <div className={classes.scroller}>
      <table className={classes.table} aria-labelledby={labelledBy}>
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, label, to, cells }) => (
            <tr key={key}>
              <th scope="row">
                {to ? (
                  <Anchor component={Link} to={to} inherit>
                    <bdi>{label}</bdi>
                  </Anchor>
                ) : (
                  <bdi>{label}</bdi>
                )}
              </th>
              {cells.map((cell, index) => (
                <td key={headers[index + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
