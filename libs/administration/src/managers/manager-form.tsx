import { Select } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  MANAGER_ROLES,
  managerEndpoints,
  NewManager,
  type Manager,
  type ManagerRole,
} from '@tajir/contracts';
import { DialogForm, PhoneField, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { PersonFields } from './person-fields';

interface ManagerFormProps {
  userType: ManagerRole;
  /** Absent for a new one. */
  manager?: Manager;
  onSaved: () => void;
  onCancel: () => void;
}

export function ManagerForm({ userType, manager, onSaved, onCancel }: ManagerFormProps) {
  const { t } = useTranslation();
  const { code: fiCode, phonePrefix } = useSession().institution;
  const form = useSchemaForm({
    schema: NewManager,
    initialValues: {
      firstName: manager?.firstName ?? '',
      lastName: manager?.lastName ?? '',
      email: manager?.email ?? '',
      phone: manager?.phone?.replace(phonePrefix, `${phonePrefix} `) ?? '',
      userType,
      fiCode,
    },
    fieldOfRefusal: { EMAIL_TAKEN: 'email', PHONE_TAKEN: 'phone' },
  });

  async function save(body: NewManager) {
    if (manager) await call(managerEndpoints.updateManager, { body: { ...body, id: manager.id } });
    else await call(managerEndpoints.createManager, { body });
    showToast(t(body.email === manager?.email ? 'managers.saved' : 'users.actions.resend.done'));
    onSaved();
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(save)}
      submitLabel={t(manager ? 'common.save' : 'managers.invite')}
      onCancel={onCancel}
    >
      <PersonFields
        propsOf={form.getInputProps}
        emailHint={t(manager ? 'managers.newEmailHint' : 'managers.emailHint')}
      />
      <PhoneField
        {...form.getInputProps('phone')}
        label={t('managers.phone')}
        description={t('managers.phoneHint')}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        prefix={phonePrefix}
        autoComplete="off"
      />
      {manager && (
        <Select
          {...form.getInputProps('userType')}
          label={t('team.role')}
          allowDeselect={false}
          data={MANAGER_ROLES.map((value) => ({ value, label: t(`auth.roles.${value}`) }))}
        />
      )}
    </DialogForm>
  );
}
