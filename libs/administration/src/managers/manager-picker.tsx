import { CloseButton, Text, type TextInputProps } from '@mantine/core';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import { managerEndpoints, type Manager } from '@tajir/contracts';
import { SearchPicker, useQuery } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface ManagerPickerProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** The manager's ID. */
  value?: string | null;
  onChange: (id: string | null) => void;
  /** A manager who is not on offer. */
  exceptId?: string;
}

/** Chooses one of the institution's relationship managers or representatives, or none. */
export function ManagerPicker({ value, onChange, exceptId, ...input }: ManagerPickerProps) {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<Manager>();
  const idToLoad = value && value !== picked?.id ? value : null;
  const loaded = useQuery(idToLoad, (signal) =>
    call(managerEndpoints.getManager, { params: { id: idToLoad ?? '' } }, { signal, silent: true }),
  );
  const chosen = [picked, loaded.data].find((manager) => manager && manager.id === value);

  async function find(search: string, signal: AbortSignal) {
    const options = { signal, silent: true };
    const { data } = await call(managerEndpoints.listManagers, { query: { search } }, options);
    return data.filter(({ id }) => id !== exceptId);
  }

  const clearing = {
    rightSectionPointerEvents: 'auto' as const,
    rightSection: (
      <CloseButton
        size="sm"
        aria-label={t('review.setup.noManager')}
        onClick={() => onChange(null)}
      />
    ),
  };

  return (
    <SearchPicker<Manager>
      label={t('review.setup.manager')}
      placeholder={t('review.setup.noManager')}
      {...(value && clearing)}
      {...input}
      searchKey="managers"
      find={find}
      chosenText={chosen && fullName(chosen)}
      isUnavailable={({ status }) => status === 'blocked'}
      renderOption={(manager) => (
        <div>
          <bdi>{fullName(manager)}</bdi>
          <Text size="xs" c="dimmed">
            {t(`auth.roles.${manager.userType}`)} · <Identifier value={manager.email} />
          </Text>
        </div>
      )}
      onPick={(manager) => {
        setPicked(manager);
        onChange(manager.id);
      }}
    />
  );
}
