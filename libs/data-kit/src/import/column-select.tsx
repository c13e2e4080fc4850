import { Select, Text, type SelectProps } from '@mantine/core';
import type { FileColumn } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import classes from './import.module.css';

/** No header is blank, so this cannot be mistaken for one. */
export const CONSTANT_CHOICE = ' ';

/** A few of a column's values, on one line. */
export function ColumnSamples({ column }: { column: FileColumn | undefined }) {
  if (!column?.samples.length) return null;
  return (
    <Text size="xs" c="dimmed" className={classes.samples}>
      {column.samples.map((sample) => (
        <bdi key={sample}>{sample}</bdi>
      ))}
    </Text>
  );
}

export function ColumnOption({ label, column }: { label: string; column: FileColumn | undefined }) {
  return (
    <div className={classes.option}>
      <bdi>{label}</bdi>
      <ColumnSamples column={column} />
    </div>
  );
}

interface ColumnSelectProps extends Omit<SelectProps, 'data'> {
  columns: readonly FileColumn[];
  /** Adds a choice, whose value is `CONSTANT_CHOICE`. */
  offersConstant?: boolean | undefined;
}

/** Chooses one of a file's columns, by its header and its values. */
export function ColumnSelect({ columns, offersConstant, ...select }: ColumnSelectProps) {
  const { t } = useTranslation();
  const columnOf = (header: unknown) => columns.find((column) => column.header === header);
  const constant = { value: CONSTANT_CHOICE, label: t('fileImport.mapper.constant') };

  return (
    <Select
      searchable
      clearable
      allowDeselect={false}
      placeholder={t('fileImport.mapper.none')}
      nothingFoundMessage={t('fileImport.mapper.noMatch')}
      clearButtonProps={{ 'aria-label': t('fileImport.mapper.clear') }}
      maxDropdownHeight={320}
      data={[
        ...(offersConstant ? [constant] : []),
        ...columns.map(({ header }) => ({ value: header, label: header })),
      ]}
      renderOption={({ option }) => (
        <ColumnOption label={option.label} column={columnOf(option.value)} />
      )}
      {...select}
    />
  );
}
