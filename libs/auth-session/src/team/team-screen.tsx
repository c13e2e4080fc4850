import { Button, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { teamEndpoints } from '@tajir/contracts';
import { FormDialog, PageHeader } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePagedList } from '../loading/use-paged-list';
import { useSession } from '../session/use-session';
import { InvitationForm } from './invitation-form';
import { InvitationsTable } from './invitations-table';
import { MembersTable } from './members-table';
import { RolesTable } from './roles-table';

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack gap="xs" mb="xl">
      <Title order={2} size="h3">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

function TeamManagement() {
  const { t } = useTranslation();
  const [isInviting, { open, close }] = useDisclosure();
  const invitations = usePagedList('invitations', (query, signal) =>
    call(teamEndpoints.listInvitations, { query }, { signal }),
  );
  const { rows, paging, errorMessage } = invitations;
  const showsInvitations = rows.length > 0 || paging.pageIndex > 0 || errorMessage !== undefined;

  return (
    <>
      <PageHeader
        title={t('team.title')}
        description={t('team.description')}
        actions={
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={open}>
            {t('team.invitations.invite')}
          </Button>
        }
      />
      <Section title={t('team.members.title')}>
        <MembersTable />
      </Section>
      {showsInvitations && (
        <Section title={t('team.invitations.title')}>
          <InvitationsTable list={invitations} />
        </Section>
      )}
      <FormDialog
        opened={isInviting}
        title={t('team.invitations.invite')}
        onClose={close}
        width={520}
      >
        <InvitationForm onSent={invitations.reload} onClose={close} />
      </FormDialog>
    </>
  );
}

export function TeamScreen() {
  const { t } = useTranslation();
  const { grants } = useSession();

  return (
    <>
      {grants.includes('team:manage') ? (
        <TeamManagement />
      ) : (
        <PageHeader title={t('team.title')} description={t('team.askOwner')} />
      )}
      <Section title={t('team.roles.title')}>
        <RolesTable />
        <Text size="sm" c="dimmed">
          {t('team.roles.outletLimit')}
        </Text>
      </Section>
    </>
  );
}
