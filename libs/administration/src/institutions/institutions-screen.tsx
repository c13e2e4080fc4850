import { Box, Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { storeSession, useSession } from '@tajir/auth-session';
import {
  institutionSettingsEndpoints,
  sessionEndpoints,
  type Institution,
  type InstitutionSummary,
} from '@tajir/contracts';
import { usePagedList } from '@tajir/data-kit';
import { DEFAULT_BRAND_COLOUR } from '@tajir/domain';
import { formatCount } from '@tajir/i18n';
import {
  Brand,
  DataTable,
  FormDialog,
  Identifier,
  mainShadeOf,
  PageHeader,
  showErrorToast,
  StatusBadge,
  type DataColumn,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { NewInstitutionForm } from './new-institution-form';

function NameCell({ id, name, logoUrl, colour }: Institution) {
  const { t } = useTranslation();
  const isSelected = useSession().institution.id === id;
  const ownColour = mainShadeOf(colour ?? DEFAULT_BRAND_COLOUR);

  return (
    <Group gap="xs" wrap="nowrap" py={8}>
      <Box style={{ '--mantine-primary-color-filled': ownColour }}>
        <Brand name={name} logoUrl={logoUrl} />
      </Box>
      {isSelected && <StatusBadge tone="neutral">{t('institutions.selected')}</StatusBadge>}
    </Group>
  );
}

export function InstitutionsScreen() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [isAdding, adding] = useDisclosure();
  const list = usePagedList('institutions', (query, signal) =>
    call(institutionSettingsEndpoints.listInstitutionSummaries, { query }, { signal }),
  );

  /** A super admin works inside one institution, so managing one selects it. */
  async function enter({ code }: Institution) {
    const session = await call(sessionEndpoints.selectInstitution, { body: { code } });
    await navigate('/institution');
    storeSession(session);
  }
  const manage = (institution: Institution) => void enter(institution).catch(showErrorToast);

  const columns: DataColumn<InstitutionSummary>[] = [
    {
      key: 'name',
      header: t('institutions.fields.name'),
      width: 300,
      cell: (row) => <NameCell {...row} />,
    },
    ...(['code', 'timeZone', 'defaultCurrency'] as const).map((key) => ({
      key,
      header: t(`institutions.fields.${key}`),
      width: 110,
      cell: (row: Institution) => <Identifier value={row[key]} />,
    })),
    {
      key: 'merchants',
      header: t('managers.merchants'),
      width: 90,
      align: 'end',
      cell: ({ merchantCount }) => formatCount(merchantCount),
    },
    {
      key: 'admins',
      header: t('institutions.admins.title'),
      width: 90,
      align: 'end',
      cell: ({ adminCount }) => formatCount(adminCount),
    },
    {
      key: 'actions',
      header: t('team.actions'),
      width: 110,
      align: 'end',
      cell: (row) => (
        <Button
          variant="default"
          size="xs"
          aria-label={t('institutions.manageNamed', { name: row.name })}
          onClick={() => manage(row)}
        >
          {t('institutions.manage')}
        </Button>
      ),
    },
  ];

  return (
    <>
      <PageHeader
        title={t('institutions.title')}
        description={t('institutions.description')}
        actions={
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('institutions.new')}
          </Button>
        }
      />
      {/* Never empty: the selected institution is among them. */}
      <DataTable
        label={t('institutions.title')}
        columns={columns}
        list={list}
        isUsuallyShort
        empty={null}
      />
      <FormDialog opened={isAdding} title={t('institutions.new')} onClose={adding.close}>
        <NewInstitutionForm onCreated={manage} onCancel={adding.close} />
      </FormDialog>
    </>
  );
}
