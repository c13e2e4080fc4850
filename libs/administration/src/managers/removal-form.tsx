import { Checkbox, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { fault, managerEndpoints, NOBODY, type Manager } from '@tajir/contracts';
import { formatCount } from '@tajir/i18n';
import { DetailList, DialogForm, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { ManagerPicker } from './manager-picker';

const HandOver = v.object({ successorId: v.string(fault('notAManager')) });
const NoHandOver = v.object({});

interface RemovalFormProps {
  manager: Manager;
  onRemoved: () => void;
  onCancel: () => void;
}

/** Removes a manager, once it is settled who takes their work over. */
export function RemovalForm({ manager, onRemoved, onCancel }: RemovalFormProps) {
  const { t } = useTranslation();
  const { id, email, merchantCount, openApplicationCount } = manager;
  const hasWork = merchantCount + openApplicationCount > 0;
  const form = useSchemaForm<{ successorId: string | null }, { successorId?: string }>({
    schema: hasWork ? HandOver : NoHandOver,
    initialValues: { successorId: null },
  });
  const isForNobody = form.values.successorId === NOBODY;

  async function remove(query: { successorId?: string }) {
    await call(managerEndpoints.removeManager, { params: { id }, query });
    showToast(t('users.actions.remove.done'));
    onRemoved();
  }

  const workload = [
    { label: t('managers.merchants'), value: formatCount(merchantCount) },
    { label: t('managers.openApplications'), value: formatCount(openApplicationCount) },
  ];

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(remove)}
      submitLabel={t(hasWork ? 'managers.removal.submit' : 'users.actions.remove.label')}
      isDestructive
      onCancel={onCancel}
    >
      <Text size="sm">{t('managers.removal.consequence', { email })}</Text>
      {hasWork && (
        <>
          <DetailList items={workload} />
          <ManagerPicker
            {...form.getInputProps('successorId')}
            {...(isForNobody && { value: null, disabled: true })}
            label={t('managers.removal.successor')}
            placeholder={t('users.searchPeople')}
            exceptId={id}
          />
          <Checkbox
            label={t('managers.removal.nobody')}
            description={t('managers.removal.nobodyHint')}
            checked={isForNobody}
            onChange={() => form.setFieldValue('successorId', isForNobody ? null : NOBODY)}
          />
        </>
      )}
    </DialogForm>
  );
}
