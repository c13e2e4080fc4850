import { Checkbox, Skeleton, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { fault, managerEndpoints, NOBODY, type Manager } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { formatCount } from '@tajir/i18n';
import { DetailList, DialogForm, ErrorState, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { ManagerPicker } from './manager-picker';

const HandOver = v.object({ successorId: v.string(fault('notAManager')) });
const NoHandOver = v.object({});

interface RemovalFormProps {
  managerId: string;
  onRemoved: () => void;
  onCancel: () => void;
}

function LoadedForm({ manager, onRemoved, onCancel }: RemovalFormProps & { manager: Manager }) {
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
      submitLabel={t(
        hasWork && !isForNobody ? 'managers.removal.submit' : 'users.actions.remove.label',
      )}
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

/** Removes a manager, once it is settled who takes over the work that they have just now. */
export function RemovalForm(props: RemovalFormProps) {
  const { data, errorMessage, reload } = useQuery(props.managerId, (signal) =>
    call(managerEndpoints.getManager, { params: { id: props.managerId } }, { signal }),
  );
  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!data || !('merchantCount' in data)) return <Skeleton h={160} />;
  return <LoadedForm {...props} manager={data} />;
}
