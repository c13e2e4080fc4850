import { Text } from '@mantine/core';
import {
  NOT_STATED,
  shiftCloseReport,
  type FuelTotal,
  type ShiftClose,
  type StationClose,
} from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { formatCount, formatLitres } from '@tajir/i18n';
import { Identifier, Money } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createSearchParams, Link } from 'react-router';
import classes from './close-tables.module.css';

interface CloseProps {
  close: ShiftClose;
}

export function PumpsTable({ close }: CloseProps) {
  const { t } = useTranslation();

  return (
    <CloseTable label={t('shifts.byPump')} heading={t('shifts.stationAndPump')}>
      {close.stations.map((station) => (
        <StationRows key={station.stationCode} close={close} station={station} />
      ))}
      <tbody data-kind="total">
        <FigureRows close={close} totals={close.part.totals} narrowedTo={{}}>
          {t('shifts.total')}
        </FigureRows>
      </tbody>
    </CloseTable>
  );
}

export function FuelTypesTable({ close }: CloseProps) {
  const { t } = useTranslation();
  const words = useReportWords(shiftCloseReport);

  return (
    <CloseTable label={t('shifts.byFuelType')} heading={words.header('fuelType')}>
      <tbody>
        {close.fuelTypes.map(({ fuelType, totals }) => (
          <FigureRows key={fuelType} close={close} totals={totals} narrowedTo={{ fuelType }}>
            <bdi>{fuelType ?? t('fuel.notStated')}</bdi>
          </FigureRows>
        ))}
      </tbody>
    </CloseTable>
  );
}

function CloseTable(props: { label: string; heading: string; children: ReactNode }) {
  const words = useReportWords(shiftCloseReport);

  return (
    <div className={classes.frame}>
      <table className={classes.table} aria-label={props.label}>
        <thead>
          <tr>
            <th scope="col">{props.heading}</th>
            {(['rows', 'litres', 'amount'] as const).map((key) => (
              <th key={key} scope="col">
                {words.header(key)}
              </th>
            ))}
          </tr>
        </thead>
        {props.children}
      </table>
    </div>
  );
}

function StationRows({ close, station }: CloseProps & { station: StationClose }) {
  const { t } = useTranslation();
  const { stationCode, stationName, lines, totals } = station;

  return (
    <tbody data-kind="station">
      <FigureRows close={close} totals={totals} narrowedTo={{ stationCode }} isSubtotal>
        <bdi>{stationName ?? stationCode ?? t('shifts.unknownStation')}</bdi>{' '}
        {stationName && stationCode && (
          <Text span inherit c="dimmed" fw={400}>
            · <Identifier value={stationCode} />
          </Text>
        )}
      </FigureRows>
      {lines.map(({ pumpNumber, fuelType, ...total }) => (
        <FigureRows
          key={JSON.stringify([pumpNumber, fuelType, total.currency])}
          close={close}
          totals={[total]}
          narrowedTo={{ stationCode, pumpNumber, fuelType }}
        >
          <span className={classes.pump}>
            {pumpNumber ? t('fuel.pump', { number: pumpNumber }) : t('shifts.unknownPump')}
          </span>{' '}
          <bdi>{fuelType}</bdi>
        </FigureRows>
      ))}
    </tbody>
  );
}

interface FigureRowsProps extends CloseProps {
  totals: FuelTotal[];
  /** The filters of the fuel station data that find the rows behind these figures. */
  narrowedTo: Partial<Record<'stationCode' | 'pumpNumber' | 'fuelType', string | null>>;
  isSubtotal?: boolean;
  children: ReactNode;
}

/** A line for each currency, which leads to the authorizations that it adds up. */
function FigureRows({ close, totals, narrowedTo, isSubtotal, children }: FigureRowsProps) {
  const { day, part } = close;
  const filters = Object.entries(narrowedTo).map(
    ([key, value]) => [key, value ?? NOT_STATED] as const,
  );
  const query = { from: day, to: day, shift: part.key, ...Object.fromEntries(filters) };
  const rowsIn = (currency: string) =>
    `/fuel?${createSearchParams({ ...query, status: 'approved', currency }).toString()}`;

  return totals.map(({ currency, rows, litres, gross }) => (
    <tr key={currency} data-subtotal={isSubtotal}>
      <th scope="row">
        <Link to={rowsIn(currency)} className={classes.link}>
          {children}
        </Link>
      </th>
      <td>
        <Identifier value={formatCount(rows)} />
      </td>
      <td>
        <Identifier value={formatLitres(litres)} />
      </td>
      <td>
        <Money amount={gross} currency={currency} />
      </td>
    </tr>
  ));
}
