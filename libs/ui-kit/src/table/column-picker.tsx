import { Button, Checkbox, Group, Popover, SimpleGrid } from '@mantine/core';
import { IconColumns3 } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';

interface ColumnPickerProps {
  columns: readonly { key: string; header: string }[];
  visibleKeys: readonly string[];
  onChange: (visibleKeys: string[]) => void;
  onReset: () => void;
}

export function ColumnPicker({ columns, visibleKeys, onChange, onReset }: ColumnPickerProps) {
  const { t } = useTranslation();
  const isLastVisible = (key: string) => visibleKeys.length === 1 && visibleKeys.includes(key);

  return (
    <Popover position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" leftSection={<IconColumns3 size={16} aria-hidden />}>
          {t('table.columns.button')}
        </Button>
      </Popover.Target>

      <Popover.Dropdown p="md">
        <Checkbox.Group
          label={t('table.columns.title')}
          value={[...visibleKeys]}
          onChange={onChange}
        >
          <SimpleGrid cols={3} spacing="lg" verticalSpacing={10} my="sm">
            {columns.map(({ key, header }) => (
              <Checkbox
                radius="xs"
                key={key}
                value={key}
                label={header}
                disabled={isLastVisible(key)}
              />
            ))}
          </SimpleGrid>
        </Checkbox.Group>

        <Group justify="end" gap="xs" mt="md">
          <Button
            variant="default"
            size="xs"
            onClick={() => onChange(columns.map(({ key }) => key))}
          >
            {t('table.columns.showAll')}
          </Button>
          <Button variant="default" size="xs" onClick={onReset}>
            {t('table.columns.reset')}
          </Button>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
