import { Select, Stack, Text, TextInput } from '@mantine/core';
import type { FieldSource, FileColumn } from '@tajir/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ColumnSamples, ColumnSelect, CONSTANT_CHOICE } from './column-select';
import classes from './import.module.css';

export interface MapperField {
  key: string;
  label: string;
  hint?: string | undefined;
  isRequired?: boolean | undefined;
  /** Whether one value may stand for every row: any text, or one of these. */
  constant?: boolean | readonly { value: string; label: string }[] | undefined;
  error?: string | undefined;
}

interface MapperRowProps extends Pick<MapperField, 'label' | 'hint' | 'isRequired'> {
  children: ReactNode;
}

/** A field's name beside the controls that say where its value comes from. */
export function MapperRow({ label, hint, isRequired, children }: MapperRowProps) {
  return (
    <div className={classes.mapperRow}>
      <div>
        <Text fw={500}>
          {label}
          {isRequired && (
            <Text span inherit c="var(--mantine-color-error)" ms={4} aria-hidden>
              *
            </Text>
          )}
        </Text>
        {hint && (
          <Text size="xs" c="dimmed">
            {hint}
          </Text>
        )}
      </div>
      <Stack gap={6}>{children}</Stack>
    </div>
  );
}

interface FieldMapperProps {
  field: MapperField;
  columns: readonly FileColumn[];
  source: FieldSource | undefined;
  onChange: (source: FieldSource | undefined) => void;
  /** Further controls of this field. */
  children?: ReactNode;
}

/** Gives a field a column of the file, or one value for every row. */
export function FieldMapper({ field, columns, source, onChange, children }: FieldMapperProps) {
  const { t } = useTranslation();
  const { label, hint, isRequired, constant, error } = field;
  const header = source && 'column' in source ? source.column : undefined;
  const fixed = source && 'constant' in source ? source.constant : undefined;
  const fixedProps = {
    'aria-label': t('fileImport.mapper.constantOf', { field: label }),
    placeholder: t('fileImport.mapper.constantHint'),
    error,
  };

  function choose(choice: string | null) {
    if (choice === null) onChange(undefined);
    else onChange(choice === CONSTANT_CHOICE ? { constant: fixed ?? '' } : { column: choice });
  }

  return (
    <MapperRow label={label} hint={hint} isRequired={isRequired}>
      <ColumnSelect
        aria-label={label}
        aria-required={isRequired}
        columns={columns}
        offersConstant={Boolean(constant)}
        value={fixed === undefined ? (header ?? null) : CONSTANT_CHOICE}
        onChange={choose}
        error={fixed === undefined && error}
      />
      <ColumnSamples column={columns.find((column) => column.header === header)} />
      {fixed !== undefined &&
        (typeof constant === 'object' ? (
          <Select
            {...fixedProps}
            searchable
            allowDeselect={false}
            data={constant}
            value={fixed || null}
            onChange={(value) => onChange({ constant: value ?? '' })}
          />
        ) : (
          <TextInput
            {...fixedProps}
            dir="auto"
            maxLength={200}
            value={fixed}
            onChange={(event) => onChange({ constant: event.target.value })}
          />
        ))}
      {children}
    </MapperRow>
  );
}
