import { Button, Group } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { userEndpoints, type User } from '@tajir/contracts';
import { ConfirmDialog, showToast, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const ACTIONS = {
  unlock: ({ id }) => call(userEndpoints.setUserLock, { params: { accountId: id }, body: {} }),
  activate: ({ id }) => call(userEndpoints.activateUser, { params: { id } }),
  block: ({ id }) => call(userEndpoints.blockUser, { params: { id } }),
  async remove({ id, email }) {
    await call(userEndpoints.removeUser, { params: { email } });
    return call(userEndpoints.getUser, { params: { id } });
  },
} satisfies Record<string, (user: User) => Promise<User>>;

type Action = keyof typeof ACTIONS;

const isDestructive = (action: Action) => action === 'block' || action === 'remove';

/** Unlocking is always on offer: it also lifts limits on texts, which no counter here shows. */
function actionsFor({ status }: User, isOneself: boolean): Action[] {
  if (status === 'removed') return [];
  if (isOneself) return ['unlock'];
  if (status === 'blocked') return ['activate', 'unlock', 'remove'];
  if (status === 'frozen' || status === 'dormant') return ['activate', 'unlock', 'block', 'remove'];
  return ['unlock', 'block', 'remove'];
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

  return (
    <>
      {actions.length > 0 && (
        <Group gap="xs">
          {actions.map((action) => (
            <Button
              key={action}
              variant={action === remedy ? 'filled' : 'default'}
              c={isDestructive(action) ? 'var(--mantine-color-error)' : undefined}
              onClick={() => ask(action)}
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
      </ConfirmDialog>
    </>
  );
}
