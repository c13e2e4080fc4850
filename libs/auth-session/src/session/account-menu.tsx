import { Avatar, Box, Menu, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLogout, IconUserCircle } from '@tabler/icons-react';
import { ConfirmDialog, Identifier } from '@tajir/ui-kit';
import { useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PATHS } from '../portal/paths';
import { fullName } from './full-name';
import { logOut } from './session-actions';
import { useSession } from './use-session';

export function AccountMenu() {
  const { t } = useTranslation();
  const session = useSession();
  const { email, userType } = session;
  const [isConfirming, confirmation] = useDisclosure();
  const [isLoggingOut, startLoggingOut] = useTransition();
  const name = fullName(session);

  return (
    <>
      <Menu position="bottom-end" width={260} withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <UnstyledButton aria-label={t('auth.account')} bdrs="xl">
            <Avatar size={32} color="brand" aria-hidden>
              {Array.from(name || email)[0]?.toUpperCase()}
            </Avatar>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Box px="sm" py="xs">
            <Text fw={600} truncate>
              <bdi>{name}</bdi>
            </Text>
            <Text size="sm" c="dimmed" truncate>
              <Identifier value={email} />
            </Text>
            <Text size="sm" c="dimmed">
              {t(`auth.roles.${userType}`)}
            </Text>
          </Box>
          <Menu.Divider />
          <Menu.Item
            component={Link}
            to={PATHS.profile}
            leftSection={<IconUserCircle size={16} aria-hidden />}
          >
            {t('auth.profile')}
          </Menu.Item>
          <Menu.Item leftSection={<IconLogout size={16} aria-hidden />} onClick={confirmation.open}>
            {t('auth.logOut')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ConfirmDialog
        opened={isConfirming}
        title={t('auth.logOutTitle')}
        confirmLabel={t('auth.logOut')}
        isBusy={isLoggingOut}
        onConfirm={() => startLoggingOut(() => logOut())}
        onClose={confirmation.close}
      >
        {t('auth.logOutMessage')}
      </ConfirmDialog>
    </>
  );
}
