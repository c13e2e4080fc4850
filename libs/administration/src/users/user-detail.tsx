import { Alert, Group, Stack, Text } from '@mantine/core';
import { fullName } from '@tajir/auth-session';
import { ACCOUNT_RULES, type User } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { UserActions } from './user-actions';
import { UserFacts } from './user-facts';
import { UserStatusBadge } from './user-status';

interface UserDetailProps {
  loaded: User;
  onChange: () => void;
}

export function UserDetail({ loaded, onChange }: UserDetailProps) {
  const { t } = useTranslation();
  const [user, setUser] = useState(loaded);
  const { status } = user;

  function showChanged(changed: User) {
    setUser(changed);
    onChange();
  }

  return (
    <>
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <Text size="xl" fw={600} truncate>
            <bdi>{fullName(user) || user.email}</bdi>
          </Text>
          <UserStatusBadge status={status} />
        </Group>
        {status !== 'active' && (
          <Alert color="gray" role="note" p="sm">
            {t(`users.standing.${status}`, ACCOUNT_RULES)}
          </Alert>
        )}
        <UserActions user={user} onChange={showChanged} />
      </Stack>
      <UserFacts user={user} />
    </>
  );
}
