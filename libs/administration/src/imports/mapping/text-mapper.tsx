import {
  DATE_FIELDS,
  withLikelyWords,
  type FeedField,
  type FieldSource,
  type TextField,
  type TextSource,
} from '@tajir/contracts';
import { isCurrency } from '@tajir/domain';
import { ColumnSamples, ColumnSelect, FieldMapper, type MapperField } from '@tajir/data-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Offer } from './offer';
import { columnNamed, headersOf, withText, type ProfileEditing } from './profile-edits';
import { isCurrencyField, useFieldWords } from './use-field-words';
import { WordMeanings } from './word-meanings';

/** One value for every row of every file would make these meaningless, or all rows the same. */
const NEVER_CONSTANT: readonly FeedField[] = [
  ...DATE_FIELDS,
  'reference',
  'entryReference',
  'rrn',
  'cardNumber',
  'authorizationCode',
  'batchNumber',
];

interface TextMapperProps extends ProfileEditing {
  field: MapperField & { key: FeedField & TextField };
  children?: ReactNode;
}

/** A field that is read from a column, with a second joined on or its words explained; or a constant. */
export function TextMapper({ field, profile, onChange, file, children }: TextMapperProps) {
  const { t } = useTranslation();
  const { key, label } = field;
  const meanings = useFieldWords(profile.kind).meaningsOf(key);
  const source: TextSource | undefined = profile.texts[key];
  const { columns = [], words = {} } = source && 'columns' in source ? source : {};
  const [header, second] = headersOf(columns);
  const columnOf = (name: string | undefined) => file.columns.find((each) => each.header === name);
  const change = (next: TextSource | undefined) => onChange(withText(profile, key, next));

  function choose(chosen: FieldSource | undefined) {
    if (!chosen || 'constant' in chosen) return change(chosen);
    const next = { columns: [columnNamed(chosen.column), ...columns.slice(1)], words: {} };
    // Only this field's words are filled in, so that none that was cleared elsewhere comes back.
    const { texts } = withLikelyWords(withText(profile, key, next), file);
    change(texts[key]);
  }

  function join(other: string | null) {
    change({ columns: [...columns.slice(0, 1), ...(other ? [columnNamed(other)] : [])], words });
  }

  const isDate = DATE_FIELDS.includes(key);
  const found = columnOf(header)?.words ?? [];

  return (
    <FieldMapper
      field={{ ...field, constant: meanings ?? !NEVER_CONSTANT.includes(key) }}
      columns={file.columns}
      source={
        header === undefined
          ? source && 'constant' in source
            ? source
            : undefined
          : { column: header }
      }
      onChange={choose}
    >
      {header !== undefined && (isDate || key === 'reference') && (
        <Offer
          label={t(isDate ? 'importMapping.addTime' : 'importMapping.addPart')}
          isTaken={second !== undefined}
        >
          <ColumnSelect
            aria-label={t(isDate ? 'importMapping.timeOf' : 'importMapping.partOf', {
              field: label,
            })}
            columns={file.columns}
            value={second ?? null}
            onChange={join}
          />
          <ColumnSamples column={columnOf(second)} />
        </Offer>
      )}
      {header !== undefined && meanings && (
        <WordMeanings
          key={header}
          fieldLabel={label}
          found={
            isCurrencyField(key) ? found.filter((word) => !isCurrency(word.toUpperCase())) : found
          }
          words={words}
          meanings={meanings}
          isOptional={isCurrencyField(key)}
          onChange={(next) => change({ columns, words: next })}
        />
      )}
      {children}
    </FieldMapper>
  );
}
