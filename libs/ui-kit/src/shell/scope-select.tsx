import { Group, Select, Text } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { foldForSearch } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { Identifier } from '../values/identifier';

/** Fewer options than this are quicker to read than to search. */
const SEARCHABLE_FROM = 8;

export interface ScopeOption {
  value: string;
  label: string;
  /** Tells namesakes apart, and can be searched for. */
  code?: string;
  /** A word on what kind of option it is. */
  note?: string;
}

interface ScopeSelectProps {
  label: string;
  icon: Icon;
  options: ScopeOption[];
  value: string;
  onChange: (value: string) => void;
}

/** Chooses whose data the screens show. */
export function ScopeSelect({ label, icon: Glyph, options, value, onChange }: ScopeSelectProps) {
  const { t } = useTranslation();
  const isSearchable = options.length >= SEARCHABLE_FROM;

  function matching(search: string) {
    const wanted = foldForSearch(search);
    return options.filter(({ label, code = '' }) =>
      foldForSearch(`${label} ${code}`).includes(wanted),
    );
  }

  return (
    <Select
      aria-label={label}
      w={260}
      leftSection={<Glyph size={16} stroke={1.6} aria-hidden />}
      data={options}
      value={value}
      onChange={(chosen) => chosen !== null && onChange(chosen)}
      allowDeselect={false}
      searchable={isSearchable}
      filter={({ search }) => matching(search)}
      onClick={({ currentTarget }) => isSearchable && currentTarget.select()}
      nothingFoundMessage={t('ui.noMatches')}
      maxDropdownHeight={360}
      comboboxProps={{ width: 340, position: 'bottom-start', shadow: 'md', keepMounted: false }}
      renderOption={({ option, checked }) => (
        <OptionRow option={option} isChosen={checked === true} />
      )}
    />
  );
}

function OptionRow({ option, isChosen }: { option: ScopeOption; isChosen: boolean }) {
  return (
    <Group justify="space-between" wrap="nowrap" w="100%">
      <Text span inherit fw={isChosen ? 600 : undefined}>
        <bdi>{option.label}</bdi>
      </Text>
      {option.code && (
        <Text span size="xs" opacity={0.8} flex="none">
          {option.note && `${option.note} · `}
          <Identifier value={option.code} />
        </Text>
      )}
    </Group>
  );
}
