import { Checkbox, Stack, Text, TextInput } from '@mantine/core';
import { foldForSearch } from '@tajir/domain';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterChip } from './filter-chip';
import { FilterForm } from './filter-form';
import classes from './filters.module.css';

/** More options than this get a search box. */
const SHORT_LIST = 8;

export interface FilterOption {
  value: string;
  label: string;
}

interface ChoiceFilterProps {
  label: string;
  options: readonly FilterOption[];
  values: readonly string[];
  onChange: (values: string[]) => void;
}

export function ChoiceFilter({ label, options, values, onChange }: ChoiceFilterProps) {
  const { t } = useTranslation();

  // An address can hold a value that is not on offer. It must be seen, and be open to unticking.
  const unlisted = values.filter((value) => !options.some((option) => option.value === value));
  const allOptions = [...options, ...unlisted.map((value) => ({ value, label: value }))];

  const [first, ...others] = allOptions.filter(({ value }) => values.includes(value));
  const summary =
    first && others.length > 0
      ? t('table.filters.andMore', { first: first.label, more: others.length })
      : first?.label;

  return (
    <FilterChip label={label} summary={summary} onClear={() => onChange([])}>
      {(close) => (
        <ChoiceEditor
          label={label}
          options={allOptions}
          values={values}
          onChange={(chosen) => {
            onChange(chosen);
            close();
          }}
        />
      )}
    </FilterChip>
  );
}

function ChoiceEditor({ label, options, values, onChange }: ChoiceFilterProps) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState([...values]);
  const [search, setSearch] = useState('');

  const matches = options.filter((option) =>
    foldForSearch(`${option.label} ${option.value}`).includes(foldForSearch(search)),
  );

  return (
    <FilterForm onApply={() => onChange(chosen)}>
      <Checkbox.Group label={label} value={chosen} onChange={setChosen}>
        {options.length > SHORT_LIST && (
          <TextInput
            type="search"
            size="xs"
            mt={6}
            aria-label={t('table.search.options')}
            placeholder={t('table.search.options')}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        <Stack gap={10} className={classes.options}>
          {matches.map((option) => (
            <Checkbox
              radius="xs"
              key={option.value}
              value={option.value}
              label={<bdi>{option.label}</bdi>}
            />
          ))}
          {matches.length === 0 && (
            <Text size="sm" c="dimmed">
              {t('ui.noMatches')}
            </Text>
          )}
        </Stack>
      </Checkbox.Group>
    </FilterForm>
  );
}
