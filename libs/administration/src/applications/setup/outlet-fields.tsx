import { ActionIcon, Button, Fieldset, Group, Stack, TextInput } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { APPLICATION_RULES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import classes from '../applications.module.css';
import type { SetupFormState } from './setup-values';

export function OutletFields({ form }: { form: SetupFormState }) {
  const { t } = useTranslation();
  const { outlets } = form.values;

  return (
    <Fieldset variant="unstyled" legend={t('review.setup.outlets')} className={classes.fieldset}>
      <Stack gap="xs" align="stretch">
        {outlets.map((_, index) => (
          <Group key={index} gap="xs" align="flex-start" wrap="nowrap">
            <TextInput
              aria-label={t('review.setup.outletIdOf', { number: index + 1 })}
              placeholder={t('review.setup.outletId')}
              flex={2}
              {...form.getInputProps(`outlets.${index}.outletId`)}
            />
            <TextInput
              aria-label={t('review.setup.outletNameOf', { number: index + 1 })}
              placeholder={t('review.setup.outletName')}
              flex={3}
              {...form.getInputProps(`outlets.${index}.outletName`)}
            />
            {outlets.length > 1 && (
              <ActionIcon
                variant="default"
                size="input-sm"
                aria-label={t('review.setup.removeOutlet', { number: index + 1 })}
                onClick={() => form.removeListItem('outlets', index)}
              >
                <IconTrash size={16} aria-hidden />
              </ActionIcon>
            )}
          </Group>
        ))}
      </Stack>
      <Button
        variant="subtle"
        size="compact-sm"
        mt="xs"
        leftSection={<IconPlus size={14} aria-hidden />}
        disabled={outlets.length >= APPLICATION_RULES.outlets}
        onClick={() => form.insertListItem('outlets', { outletId: '', outletName: '' })}
      >
        {t('review.setup.addOutlet')}
      </Button>
    </Fieldset>
  );
}
