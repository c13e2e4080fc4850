import { Table, Text } from '@mantine/core';
import type { ImportProblem } from '@tajir/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './import.module.css';

export interface UnderstoodColumn {
  key: string;
  label: string;
  /** Amounts and counts line up at the end. */
  isNumeric?: boolean;
}

export interface UnderstoodRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** By column key. Without any, the row's problems take their place. */
  cells?: Partial<Record<string, ReactNode>> | undefined;
  problems?: readonly ImportProblem[] | undefined;
}

interface UnderstoodRowsProps {
  columns: readonly UnderstoodColumn[];
  rows: readonly UnderstoodRow[];
  /** Dims the rows while newer ones are on their way. */
  isStale?: boolean;
}

function RowProblems({ problems }: { problems: readonly ImportProblem[] }) {
  return problems.map(({ column, cause }, index) => (
    <Text key={index} size="sm" className={classes.rowProblem}>
      {column !== null && (
        <Text span inherit fw={600} me={6}>
          <bdi>{column}</bdi>
        </Text>
      )}
      {cause}
    </Text>
  ));
}

/** A file's first rows as the server read them, each with what is wrong with it. */
export function UnderstoodRows({ columns, rows, isStale = false }: UnderstoodRowsProps) {
  const { t } = useTranslation();

  return (
    <Table.ScrollContainer minWidth={0} type="native" tabIndex={0} className={classes.rowsFrame}>
      <Table className={classes.rows} aria-label={t('fileImport.rows.title')} aria-busy={isStale}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t('fileImport.problems.row')}</Table.Th>
            {columns.map(({ key, label, isNumeric }) => (
              <Table.Th key={key} ta={isNumeric ? 'end' : undefined}>
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        {rows.map(({ number, cells, problems = [] }) => (
          <Table.Tbody key={number} data-faulty={problems.length > 0 || undefined}>
            {cells && (
              <Table.Tr>
                <Table.Td c="dimmed">{number}</Table.Td>
                {columns.map(({ key, isNumeric }) => (
                  <Table.Td key={key} ta={isNumeric ? 'end' : undefined}>
                    {cells[key] ?? '—'}
                  </Table.Td>
                ))}
              </Table.Tr>
            )}
            {problems.length > 0 && (
              <Table.Tr>
                <Table.Td c="dimmed">{!cells && number}</Table.Td>
                <Table.Td colSpan={Math.max(1, columns.length)}>
                  <RowProblems problems={problems} />
                </Table.Td>
              </Table.Tr>
            )}
          </Table.Tbody>
        ))}
      </Table>
    </Table.ScrollContainer>
  );
}
