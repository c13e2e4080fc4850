import { TextInput } from '@mantine/core';
import { MAX_CODE_LENGTH } from '@tajir/contracts';
import { cutTypedCardNumbers, toLatinDigits } from '@tajir/domain';
import { useState } from 'react';
import { FilterChip } from './filter-chip';
import { FilterForm } from './filter-form';

interface TextFilterProps {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** Filters by one identifier, such as a terminal ID. */
export function TextFilter({ label, value, onChange }: TextFilterProps) {
  return (
    <FilterChip label={label} summary={value} onClear={() => onChange(undefined)}>
      {(close) => (
        <TextEditor
          label={label}
          value={value}
          onChange={(typed) => {
            onChange(typed);
            close();
          }}
        />
      )}
    </FilterChip>
  );
}

function TextEditor({ label, value = '', onChange }: TextFilterProps) {
  const [typed, setTyped] = useState(value);

  return (
    <FilterForm
      onApply={() => onChange(cutTypedCardNumbers(toLatinDigits(typed)).trim() || undefined)}
    >
      <TextInput
        label={label}
        autoComplete="off"
        maxLength={MAX_CODE_LENGTH}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FilterForm>
  );
}
