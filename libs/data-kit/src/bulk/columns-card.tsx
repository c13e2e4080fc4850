import { Button, MultiSelect, Select, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { BulkField } from '@tajir/contracts';
import { SettingsCard } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MapperRow } from '../import/field-mapper';
import { ColumnSamples, ColumnSelect } from '../import/column-select';
import classes from './bulk.module.css';
import type { DefaultChoices, Draft } from './draft';

interface DefaultInputProps {
  field: BulkField;
  value: string | undefined;
  error: string | undefined;
  onChange: (value: string | null) => void;
}

function DefaultInput({ field, value = '', error, onChange }: DefaultInputProps) {
  const { t } = useTranslation();
  const { label, type, choices } = field;
  const props = {
    'aria-label': t('bulk.columns.defaultOf', { field: label }),
    placeholder: t(type === 'day' ? 'bulk.columns.dayHint' : 'bulk.columns.default'),
    error,
  };

  if (type === 'choices') {
    const chosen = value.split(',').filter(Boolean);
    return (
      <MultiSelect
        {...props}
        data={choices}
        value={chosen}
        onChange={(all) => onChange(all.join())}
      />
    );
  }
  if (choices.length > 0) {
    const mayClear = type === 'choice';
    return (
      <Select
        {...props}
        data={choices}
        value={value || null}
        allowDeselect={mayClear}
        onChange={onChange}
      />
    );
  }
  return (
    <TextInput
      {...props}
      maxLength={255}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function withEntry(entries: Record<string, string>, key: string, value: string | null) {
  const { [key]: _, ...others } = entries;
  return value ? { ...others, [key]: value } : others;
}

/** Gives each field a column of the file and, where it may have one, a default. */
export function ColumnsCard({ draft, choices }: { draft: Draft; choices: DefaultChoices }) {
  const { t } = useTranslation();
  const { preview, settings, adjust } = draft;
  const { columns, defaults } = settings;
  const { fields, fileColumns, missingFields } = preview;
  // Fixed at first sight, so that no row vanishes while it is being edited.
  const [firstShown] = useState(() => [...Object.keys(columns), ...Object.keys(defaults)]);
  const [showsAll, setShowsAll] = useState(false);
  const shown = fields.filter(
    ({ key, isRequired, mayHaveDefault }) =>
      showsAll || isRequired || mayHaveDefault || key in columns || firstShown.includes(key),
  );

  function controlsOf(field: BulkField) {
    const { key, label, mayHaveDefault } = field;
    const isMissing = missingFields.includes(key);
    return (
      <SimpleGrid cols={2} spacing="md">
        <div className={classes.source}>
          <ColumnSelect
            aria-label={label}
            columns={fileColumns}
            value={columns[key] ?? null}
            error={isMissing && !mayHaveDefault && t('bulk.columns.needsColumn')}
            onChange={(header) => adjust?.({ columns: withEntry(columns, key, header) })}
          />
          <ColumnSamples column={fileColumns.find(({ header }) => header === columns[key])} />
        </div>
        {mayHaveDefault && (
          <DefaultInput
            field={{ ...field, choices: choices[key] ?? field.choices }}
            value={defaults[key]}
            error={isMissing && !defaults[key] ? t('bulk.columns.needsDefault') : undefined}
            onChange={(value) => adjust?.({ defaults: withEntry(defaults, key, value) })}
          />
        )}
      </SimpleGrid>
    );
  }

  return (
    <SettingsCard title={t('bulk.columns.title')} description={t('bulk.columns.description')}>
      <MapperRow label={t('bulk.columns.field')}>
        <SimpleGrid cols={2} spacing="md" c="dimmed" pt={7} aria-hidden>
          <Text size="sm">{t('bulk.columns.column')}</Text>
          <Text size="sm">{t('bulk.columns.default')}</Text>
        </SimpleGrid>
      </MapperRow>
      {shown.map((field) => (
        <MapperRow key={field.key} label={field.label} isRequired={field.isRequired}>
          {controlsOf(field)}
        </MapperRow>
      ))}
      {shown.length < fields.length && (
        <Button variant="subtle" size="xs" mt="xs" onClick={() => setShowsAll(true)}>
          {t('bulk.columns.more')}
        </Button>
      )}
    </SettingsCard>
  );
}
