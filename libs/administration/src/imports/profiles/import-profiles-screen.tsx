import { Button, Text } from '@mantine/core';
import { IconTableOptions } from '@tabler/icons-react';
import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { importMappingEndpoints, type SavedProfile } from '@tajir/contracts';
import { saveFile, usePagedList } from '@tajir/data-kit';
import {
  BackLink,
  ConfirmDialog,
  DataTable,
  DateTime,
  EmptyState,
  PageHeader,
  RowMenu,
  showErrorToast,
  showToast,
  useConfirmation,
  type DataColumn,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { loadSavedProfiles } from './use-saved-profiles';

const addressOf = ({ id }: SavedProfile) => `/imports/profiles/${id}`;

function saveAsJson({ id, profile }: SavedProfile) {
  download(importMappingEndpoints.downloadImportProfile, { params: { id } })
    .then((file) => saveFile({ ...file, fileName: `${profile.name}.json` }))
    .catch(showErrorToast);
}

export function ImportProfilesScreen() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { timeZone } = useSession().institution;
  const list = usePagedList('import-profiles', async (_page, signal) => ({
    data: await loadSavedProfiles(signal),
    nextCursor: null,
  }));
  const deletion = useConfirmation(async ({ id }: SavedProfile) => {
    await call(importMappingEndpoints.deleteImportProfile, { params: { id } });
    showToast(t('importMapping.profiles.deleted'));
    list.reload();
  });

  const columns: DataColumn<SavedProfile>[] = [
    {
      key: 'name',
      header: t('importMapping.profiles.name'),
      cell: ({ profile }) => <bdi>{profile.name}</bdi>,
    },
    {
      key: 'kind',
      header: t('imports.kind'),
      cell: ({ profile }) => t(`imports.kinds.${profile.kind}`),
    },
    {
      key: 'headers',
      header: t('importMapping.profiles.columns'),
      cell: ({ headers }) => (
        <Text
          component="bdi"
          display="block"
          w="fit-content"
          inherit
          c="dimmed"
          truncate
          maw="24rem"
        >
          {headers.join(' · ')}
        </Text>
      ),
    },
    {
      key: 'updatedAt',
      header: t('importMapping.profiles.updated'),
      cell: ({ updatedAt }) => <DateTime value={updatedAt} timeZone={timeZone} />,
    },
    {
      key: 'actions',
      header: t('importMapping.profiles.actions'),
      align: 'end',
      width: 80,
      cell: (saved) => (
        <RowMenu
          label={t('importMapping.profiles.actionsFor', { name: saved.profile.name })}
          actions={[
            {
              label: t('importMapping.profiles.edit'),
              onClick: () => void navigate(addressOf(saved)),
            },
            { label: t('importMapping.profiles.download'), onClick: () => saveAsJson(saved) },
            {
              label: t('importMapping.profiles.delete'),
              onClick: () => deletion.ask(saved),
              isDestructive: true,
            },
          ]}
        />
      ),
    },
  ];

  return (
    <>
      <BackLink to="/imports">{t('imports.title')}</BackLink>
      <PageHeader
        title={t('importMapping.profiles.title')}
        description={t('importMapping.profiles.description')}
      />
      <DataTable
        label={t('importMapping.profiles.title')}
        list={list}
        columns={columns}
        rowLink={addressOf}
        isUsuallyShort
        empty={
          <EmptyState
            icon={IconTableOptions}
            title={t('importMapping.profiles.empty')}
            description={t('importMapping.profiles.emptyHint')}
            action={
              <Button component={Link} to="/imports">
                {t('importMapping.profiles.upload')}
              </Button>
            }
          />
        }
      />
      <ConfirmDialog
        {...deletion.dialog}
        title={t('importMapping.profiles.deleteQuestion')}
        confirmLabel={t('importMapping.profiles.delete')}
        isDestructive
      >
        {t('importMapping.profiles.deleteConsequence', { name: deletion.subject?.profile.name })}
      </ConfirmDialog>
    </>
  );
}
