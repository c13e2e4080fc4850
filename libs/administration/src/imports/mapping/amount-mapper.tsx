import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import type { AmountField, AmountSource, FileColumn } from '@tajir/contracts';
import {
  ColumnOption,
  ColumnSamples,
  ColumnSelect,
  MapperRow,
  type MapperField,
} from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { Offer } from './offer';
import { columnNamed, headersOf, withAmount, type ProfileEditing } from './profile-edits';

const FEE_FIELDS: readonly AmountField[] = ['mdr', 'dccFee', 'acquirerFee'];

interface SummedColumnsProps extends Pick<MultiSelectProps, 'aria-label' | 'description'> {
  columns: FileColumn[];
  headers: string[];
  onChange: (headers: string[]) => void;
  takesSeveral: boolean;
  error?: string | undefined;
}

function SummedColumns({ columns, headers, onChange, takesSeveral, ...input }: SummedColumnsProps) {
  const { t } = useTranslation();
  const columnOf = (header: string) => columns.find((column) => column.header === header);

  return (
    <>
      {takesSeveral || headers.length > 1 ? (
        <MultiSelect
          {...input}
          searchable
          hidePickedOptions
          styles={{ inputField: { minWidth: 24 } }}
          placeholder={headers.length === 0 ? t('fileImport.mapper.none') : undefined}
          data={columns.map(({ header }) => header)}
          renderOption={({ option }) => (
            <ColumnOption label={option.label} column={columnOf(option.value)} />
          )}
          value={headers}
          onChange={onChange}
        />
      ) : (
        <ColumnSelect
          {...input}
          columns={columns}
          value={headers[0] ?? null}
          onChange={(header) => onChange(header === null ? [] : [header])}
        />
      )}
      {headers.map((header) => (
        <ColumnSamples key={header} column={columnOf(header)} />
      ))}
    </>
  );
}

interface AmountMapperProps extends ProfileEditing {
  field: MapperField & { key: AmountField };
}

/** An amount: a column, a credit less a debit, or a sum of fees. */
export function AmountMapper({ field, profile, onChange, file }: AmountMapperProps) {
  const { t } = useTranslation();
  const { key, label, hint, isRequired, error } = field;
  const source = profile.amounts[key] ?? { add: [], subtract: [] };
  const isFee = FEE_FIELDS.includes(key);
  const subtracted = t(isFee ? 'importMapping.negatives' : 'importMapping.debits');

  /** A column on both sides would cancel itself out, so choosing it on one takes it off the other. */
  function sideProps(side: keyof AmountSource) {
    const without = (headers: string[], each: keyof AmountSource) =>
      source[each].filter((column) => !headers.includes(column.headers[0] ?? ''));
    return {
      columns: file.columns,
      takesSeveral: isFee,
      headers: headersOf(source[side]),
      onChange(headers: string[]) {
        const others = { add: without(headers, 'add'), subtract: without(headers, 'subtract') };
        onChange(withAmount(profile, key, { ...others, [side]: headers.map(columnNamed) }));
      },
    };
  }

  const isBegun = source.add.length + source.subtract.length > 0;
  const canSubtract = isBegun && key !== 'litres' && profile.kind !== 'payouts';

  return (
    <MapperRow label={label} hint={hint} isRequired={isRequired}>
      <SummedColumns {...sideProps('add')} aria-label={label} error={error} />
      {canSubtract && (
        <Offer
          label={t(isFee ? 'importMapping.addNegative' : 'importMapping.addDebit')}
          isTaken={source.subtract.length > 0}
        >
          <SummedColumns
            {...sideProps('subtract')}
            aria-label={t('importMapping.subtractedOf', { field: label, label: subtracted })}
            description={subtracted}
          />
        </Offer>
      )}
    </MapperRow>
  );
}
