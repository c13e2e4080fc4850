import { Button, Checkbox, Group, Text, TextInput, type CheckboxGroupProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { foldForSearch } from '@tajir/domain';
import { Identifier } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOutlets } from '../outlets/use-outlets';
import classes from './team.module.css';

/** More outlets than this get a search box. */
const SHORT_LIST = 6;
/** Hundreds of boxes would make each tick slow. The search reaches the rest. */
const SHOWN_AT_ONCE = 100;

interface OutletPickerProps extends Omit<CheckboxGroupProps, 'children'> {
  value: string[];
  onChange: (outletIds: string[]) => void;
}

export function OutletPicker(props: OutletPickerProps) {
  const { value, onChange } = props;
  const { t } = useTranslation();
  const outlets = useOutlets();
  const [search, setSearch] = useState('');
  // Those chosen at the outset come first, and nothing jumps as boxes are ticked.
  const [leading] = useState(() => new Set(value));

  const wanted = foldForSearch(search);
  const matches = outlets
    .filter(({ outletId, outletName }) =>
      foldForSearch(`${outletName} ${outletId}`).includes(wanted),
    )
    .sort((a, b) => Number(leading.has(b.outletId)) - Number(leading.has(a.outletId)));
  const chooseMatches = () =>
    onChange([...new Set([...value, ...matches.map(({ outletId }) => outletId)])]);

  return (
    <Checkbox.Group {...props} aria-label={t('team.access.someOutlets')} errorProps={{ mt: 6 }}>
      {outlets.length > SHORT_LIST && (
        <TextInput
          type="search"
          aria-label={t('team.access.search')}
          placeholder={t('team.access.search')}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // Enter here must not send the form around it.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className={classes.outlets}>
        {matches.slice(0, SHOWN_AT_ONCE).map(({ outletId, outletName }) => (
          <Checkbox
            key={outletId}
            radius="xs"
            value={outletId}
            label={
              <Group component="span" gap="xs">
                <bdi>{outletName}</bdi>
                <Text span size="xs" c="dimmed">
                  <Identifier value={outletId} />
                </Text>
              </Group>
            }
          />
        ))}
        {(matches.length === 0 || matches.length > SHOWN_AT_ONCE) && (
          <Text size="sm" c="dimmed">
            {t(matches.length === 0 ? 'ui.noMatches' : 'team.access.searchForMore')}
          </Text>
        )}
      </div>
      <Group gap={4} mt={6}>
        <Text size="xs" c="dimmed" flex={1} aria-live="polite">
          {t('team.access.chosen', { chosen: value.length, total: outlets.length })}
        </Text>
        <Button variant="subtle" size="compact-xs" onClick={chooseMatches}>
          {t(wanted ? 'team.access.chooseMatches' : 'team.access.chooseAll')}
        </Button>
        <Button variant="subtle" size="compact-xs" onClick={() => onChange([])}>
          {t('team.access.clear')}
        </Button>
      </Group>
    </Checkbox.Group>
  );
}
