import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface FilterFormProps {
  onApply: () => void;
  children: ReactNode;
}

/** The inside of a chip: its fields, and the button that applies them. */
export function FilterForm({ onApply, children }: FilterFormProps) {
  const { t } = useTranslation();

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onApply();
      }}
    >
      <Stack gap="sm" p="sm" w={280}>
        {children}
        <Button type="submit" size="xs">
          {t('table.filters.apply')}
        </Button>
      </Stack>
    </form>
  );
}
