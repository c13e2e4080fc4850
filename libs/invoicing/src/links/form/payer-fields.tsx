import {
  ActionIcon,
  Button,
  Group,
  Select,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { INVOICING_RULES, NOTIFICATION_TYPES } from '@tajir/contracts';
import { LANGUAGES } from '@tajir/domain';
import { LANGUAGE_NAMES } from '@tajir/i18n';
import { EmailField, PhoneField, SettingsCard } from '@tajir/ui-kit';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { ANY_WAY } from './link-values';
import { blankPayer, type LinkFormProps } from './use-link-form';

export function PayerFields({ form }: LinkFormProps) {
  const { t } = useTranslation();
  const addButton = useRef<HTMLButtonElement>(null);
  const { paymentLinks: payers, type } = form.values;

  function remove(index: number) {
    form.removeListItem('paymentLinks', index);
    addButton.current?.focus();
  }

  return (
    <SettingsCard
      title={t('links.form.payers')}
      description={t(`links.form.${type === 'recurring' ? 'recurringPayersHint' : 'payersHint'}`)}
    >
      <Stack>
        {payers.map(({ key }, index) => (
          <PayerRow
            key={key}
            form={form}
            index={index}
            onRemove={payers.length > 1 ? remove : undefined}
          />
        ))}
        <Group gap="sm">
          <Button
            ref={addButton}
            variant="default"
            size="xs"
            leftSection={<IconPlus size={14} aria-hidden />}
            disabled={payers.length >= INVOICING_RULES.linksPerCall}
            onClick={() => form.insertListItem('paymentLinks', blankPayer())}
          >
            {t('links.form.addPayer')}
          </Button>
          <Text size="sm" c="dimmed">
            {t('links.form.ownLinks')}
          </Text>
        </Group>
        <SimpleGrid cols={2}>
          <Select
            {...form.getInputProps('notificationType')}
            label={t('invoicing.notify.label')}
            data={[
              { value: ANY_WAY, label: t('links.form.notifyAny') },
              ...NOTIFICATION_TYPES.map((value) => ({
                value,
                label: t(`invoicing.notify.${value}`),
              })),
            ]}
            allowDeselect={false}
          />
          <Select
            {...form.getInputProps('language')}
            label={t('links.form.language')}
            data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            allowDeselect={false}
          />
        </SimpleGrid>
      </Stack>
    </SettingsCard>
  );
}

interface PayerRowProps extends LinkFormProps {
  index: number;
  onRemove?: (index: number) => void;
}

function PayerRow({ form, index, onRemove }: PayerRowProps) {
  const { t } = useTranslation();
  const { phonePrefix } = useInvoicingScope().institution;
  const isFirst = index === 0;
  const number = index + 1;

  const field = (name: 'payerName' | 'email' | 'phone', label: string) => ({
    ...form.getInputProps(`paymentLinks.${index}.${name}`),
    // The first row's labels head the columns.
    ...(isFirst ? { label } : { 'aria-label': label }),
    // The browser would offer the user's own details.
    autoComplete: 'off',
    flex: 1,
  });

  return (
    <Group
      role="group"
      aria-label={t('links.form.payer', { number })}
      gap="xs"
      align="flex-start"
      wrap="nowrap"
    >
      <TextInput {...field('payerName', t('links.form.name'))} autoFocus={!isFirst} />
      <EmailField {...field('email', t('auth.email'))} />
      <PhoneField {...field('phone', t('links.form.phone'))} prefix={phonePrefix} />
      {onRemove && (
        <ActionIcon
          variant="subtle"
          color="gray"
          size="input-sm"
          mt={isFirst ? 26 : 0}
          aria-label={t('links.form.removePayer', { number })}
          onClick={() => onRemove(index)}
        >
          <IconX size={16} aria-hidden />
        </ActionIcon>
      )}
    </Group>
  );
}
