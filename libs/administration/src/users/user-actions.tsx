import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { fullName, useSession } from '@tajir/auth-session';
import { MANAGER_ROLES, userEndpoints, type User, type UserStatus } from '@tajir/contracts';
import { ConfirmDialog, FormDialog, showToast, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { RemovalForm } from '../managers/removal-form';

const ACTIONS = {
  unlock: ({ id }) => call(userEndpoints.setUserLock, { params: { accountId: id }, body: {} }),
  activate: ({ id }) => call(userEndpoints.activateUser, { params: { id } }),
  unfreeze: ({ id }) => call(userEndpoints.activateUser, { params: { id } }),
  resend: ({ id }) => call(userEndpoints.resendStaffInvitation, { params: { id } }),
  resetTwoStep: ({ id }) => call(userEndpoints.resetTwoStep, { params: { id } }),
  // The question has warned of it.
  block: ({ id, isLastAdmin }) =>
    call(userEndpoints.blockUser, { params: { id }, body: { evenIfLastAdmin: isLastAdmin } }),
  async remove({ id, email }) {
    await call(userEndpoints.removeUser, { params: { email } });
    return call(userEndpoints.getUser, { params: { id } });
  },
} satisfies Record<string, (user: User) => Promise<User>>;

type Action = keyof typeof ACTIONS;

const isDestructive = (action: Action) => action === 'block' || action === 'remove';

/** The remedy comes first. Unlocking also lifts limits on messages, which no counter here shows. */
const ACTIONS_BY_STATUS: Record<UserStatus, Action[]> = {
  active: ['unlock', 'resetTwoStep', 'block', 'remove'],
  locked: ['unlock', 'resetTwoStep', 'block', 'remove'],
  invited: ['resend', 'block', 'remove'],
  frozen: ['unfreeze', 'unlock', 'resetTwoStep', 'block', 'remove'],
  dormant: ['unfreeze', 'unlock', 'resetTwoStep', 'block', 'remove'],
  blocked: ['activate', 'unlock', 'resetTwoStep', 'remove'],
  removed: [],
};

function actionsFor({ status, hasTwoStep, isLastAdmin }: User, isOneself: boolean): Action[] {
  if (isOneself) return ['unlock'];
  return ACTIONS_BY_STATUS[status]
    .filter((action) => action !== 'resetTwoStep' || hasTwoStep)
    .filter((action) => action !== 'remove' || !isLastAdmin);
}

interface UserActionsProps {
  user: User;
  onChange: (changed: User) => void;
}

export function UserActions({ user, onChange }: UserActionsProps) {
  const { t } = useTranslation();
  const actions = actionsFor(user, user.id === useSession().id);
  const remedy = user.status === 'active' ? undefined : actions[0];

  const { subject, ask, dialog } = useConfirmation(async (action: Action) => {
    onChange(await ACTIONS[action](user));
    showToast(t(`users.actions.${action}.done`));
  });
  const asked = subject ?? 'unlock';

  const isManager = MANAGER_ROLES.some((role) => role === user.userType);
  const [isHandingOver, handOver] = useDisclosure();
  function showRemoved() {
    handOver.close();
    onChange({ ...user, status: 'removed' });
  }

  return (
    <>
      {actions.length > 0 && (
        <Group gap="xs">
          {actions.map((action) => (
            <Button
              key={action}
              variant={action === remedy ? 'filled' : 'default'}
              c={isDestructive(action) ? 'var(--mantine-color-error)' : undefined}
              onClick={() => (action === 'remove' && isManager ? handOver.open() : ask(action))}
            >
              {t(`users.actions.${action}.label`)}
            </Button>
          ))}
        </Group>
      )}
      <ConfirmDialog
        {...dialog}
        title={t(`users.actions.${asked}.question`)}
        confirmLabel={t(`users.actions.${asked}.label`)}
        isDestructive={isDestructive(asked)}
      >
        {t(`users.actions.${asked}.consequence`, { email: user.email })}
        {asked === 'block' && user.isLastAdmin && <strong> {t('users.lastAdmin')}</strong>}
      </ConfirmDialog>
      <FormDialog
        opened={isHandingOver}
        title={t('managers.titles.remove', { name: fullName(user) })}
        onClose={handOver.close}
      >
        <RemovalForm managerId={user.id} onRemoved={showRemoved} onCancel={handOver.close} />
      </FormDialog>
    </>
  );
}
