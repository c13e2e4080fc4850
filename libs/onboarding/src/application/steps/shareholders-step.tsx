import { ActionIcon, Button, Input, Text, TextInput } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { APPLICATION_RULES } from '@tajir/contracts';
import { isMainShare, toLatinDigits } from '@tajir/domain';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../application.module.css';
import type { Draft } from '../draft/use-draft';
import { MAX_TYPED_LENGTH } from './use-field-props';

export function ShareholdersStep({ draft: { form } }: { draft: Draft }) {
  const { t } = useTranslation();
  const [addedKey, setAddedKey] = useState<string>();
  const { shareholders } = form.values;

  function add() {
    const key = randomId('holder-');
    form.insertListItem('shareholders', { key, name: '', percentage: '' });
    setAddedKey(key);
  }

  function changeShare(index: number, typed: string) {
    form.setFieldValue(`shareholders.${index}.percentage`, toLatinDigits(typed));
    form.clearFieldError('shareholders');
  }

  return (
    <>
      {shareholders.map(({ key, percentage }, index) => (
        <div
          key={key}
          role="group"
          aria-label={t('application.shareholders.nth', { number: index + 1 })}
          className={classes.shareholder}
        >
          <TextInput
            label={t('application.shareholders.name')}
            description={isMainShare(percentage) && t('application.shareholders.needsId')}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            autoComplete="off"
            autoFocus={key === addedKey}
            maxLength={MAX_TYPED_LENGTH}
            {...form.getInputProps(`shareholders.${index}.name`)}
          />
          <TextInput
            label={t('application.shareholders.share')}
            inputMode="decimal"
            autoComplete="off"
            rightSection="%"
            maxLength={MAX_TYPED_LENGTH}
            {...form.getInputProps(`shareholders.${index}.percentage`)}
            onChange={(event) => changeShare(index, event.target.value)}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            size="input-sm"
            aria-label={t('application.shareholders.remove')}
            onClick={() => form.removeListItem('shareholders', index)}
          >
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        </div>
      ))}
      {shareholders.length === 0 && (
        <Text c="dimmed" className={classes.blank}>
          {t('application.shareholders.none')}
        </Text>
      )}
      {form.errors.shareholders && (
        <Input.Error size="md" role="alert">
          {form.errors.shareholders}
        </Input.Error>
      )}
      {shareholders.length < APPLICATION_RULES.shareholders && (
        <div>
          <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={add}>
            {t('application.shareholders.add')}
          </Button>
        </div>
      )}
    </>
  );
}
