import { Group, Radio, type RadioGroupProps } from '@mantine/core';
import { NOTIFICATION_TYPES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';

/** How a customer gets their payment link. */
export function NotifyField(props: Omit<RadioGroupProps, 'children'>) {
  const { t } = useTranslation();

  return (
    <Radio.Group label={t('invoicing.notify.label')} {...props}>
      <Group gap="lg" mt={4}>
        {NOTIFICATION_TYPES.map((type) => (
          <Radio key={type} value={type} label={t(`invoicing.notify.${type}`)} />
        ))}
      </Group>
    </Radio.Group>
  );
}
