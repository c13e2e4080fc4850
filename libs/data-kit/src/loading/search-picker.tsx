import { Combobox, Loader, TextInput, useCombobox, type TextInputProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tajir/auth-session';
import { cutTypedCardNumbers, withoutUnfinishedCard } from '@tajir/domain';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './search-picker.module.css';

const TYPING_PAUSE_MS = 250;
const CREATE = 'create';

interface SearchPickerProps<Row> extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** Tells what is being searched from anything else. Any JSON value. */
  searchKey: unknown;
  find: (search: string, signal: AbortSignal) => Promise<Row[]>;
  renderOption: (row: Row) => ReactNode;
  isUnavailable?: (row: Row) => boolean;
  onPick: (row: Row) => void;
  /** What the field reads between searches. */
  chosenText?: string;
  /** A last option, for what is not there yet. */
  create?: { label: ReactNode; onPick: (typed: string) => void };
}

/** Finds one record among more than a screen should load: the server searches. */
export function SearchPicker<Row extends { id: string }>(props: SearchPickerProps<Row>) {
  const { searchKey, find, renderOption, isUnavailable, onPick, chosenText, create, ...input } =
    props;
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const combobox = useCombobox({ onDropdownClose: () => setTyped('') });
  const { dropdownOpened: isOpen, selectFirstOption } = combobox;

  const matches = useQuery(isOpen ? [searchKey, search] : null, (signal) =>
    find(withoutUnfinishedCard(cutTypedCardNumbers(search)), signal),
  );
  const isSearching = matches.isLoading || search !== typed;
  const options = isSearching ? undefined : matches.data;

  // So that Enter takes the best match.
  useEffect(() => {
    if (options) selectFirstOption();
  }, [options, selectFirstOption]);

  function submit(value: string) {
    const row = options?.find(({ id }) => id === value);
    if (row) onPick(row);
    else if (value === CREATE) create?.onPick(typed);
    combobox.closeDropdown();
  }

  return (
    <Combobox
      store={combobox}
      shadow="md"
      classNames={{ options: classes.options, option: classes.option }}
      onOptionSubmit={submit}
    >
      <Combobox.Target>
        <TextInput
          maxLength={100}
          rightSection={isOpen && isSearching ? <Loader size={14} /> : <Combobox.Chevron />}
          rightSectionPointerEvents="none"
          {...input}
          value={isOpen ? typed : (chosenText ?? '')}
          onChange={(event) => {
            setTyped(event.target.value);
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
          // Typing starts a new search, and does not add to the chosen name.
          onKeyDown={(event) => isOpen || event.currentTarget.select()}
        />
      </Combobox.Target>

      <Combobox.Dropdown>
        {!options?.length && (
          <Combobox.Empty>
            {matches.errorMessage ?? t(isSearching ? 'common.loading' : 'ui.noMatches')}
          </Combobox.Empty>
        )}
        <Combobox.Options>
          {options?.map((row) => (
            <Combobox.Option key={row.id} value={row.id} disabled={isUnavailable?.(row)}>
              {renderOption(row)}
            </Combobox.Option>
          ))}
          {create && options && <Combobox.Option value={CREATE}>{create.label}</Combobox.Option>}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
