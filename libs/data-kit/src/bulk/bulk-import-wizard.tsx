import { Stack } from '@mantine/core';
import { download } from '@tajir/api-client';
import {
  bulkEndpoints,
  TEMPLATE_FORMATS,
  type BulkImportDetail,
  type BulkKindName,
} from '@tajir/contracts';
import { BackLink, PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddress } from '../address/use-address';
import { useOpenRecord } from '../address/use-open-record';
import { DownloadMenu } from '../import/download-menu';
import type { DefaultChoices } from './draft';
import { OpenImport } from './open-import';
import { RecentFiles } from './recent-files';
import { UploadStep } from './upload-step';
import { WizardSteps } from './wizard-steps';

interface BulkImportWizardProps {
  kind: BulkKindName;
  /** The list that the records go to. */
  listPath: string;
  /** For rows that name no outlet. */
  outletId?: string;
  choices?: DefaultChoices;
}

/** A whole screen, from choosing a file to its result. The open import is in the address. */
export function BulkImportWizard({
  kind,
  listPath,
  outletId,
  choices = {},
}: BulkImportWizardProps) {
  const { t } = useTranslation();
  const { change } = useAddress();
  const { id, close } = useOpenRecord();
  const [uploaded, setUploaded] = useState<BulkImportDetail>();
  // It is true only of the visit that follows the upload.
  const [seenId, setSeenId] = useState(id);
  if (seenId !== id) {
    setSeenId(id);
    if (uploaded?.id !== id) setUploaded(undefined);
  }

  const templates = TEMPLATE_FORMATS.map((type) => ({
    label: t(`bulk.template.${type}`),
    download: () =>
      download(bulkEndpoints.downloadBulkTemplate, { params: { kind }, query: { type } }),
  }));

  function open(record: BulkImportDetail) {
    setUploaded(record);
    change({ open: record.id });
  }

  return (
    <>
      <BackLink to={listPath}>{t(`bulk.kinds.${kind}.name`)}</BackLink>
      <PageHeader
        title={t(`bulk.kinds.${kind}.title`)}
        description={t(`bulk.kinds.${kind}.description`)}
        actions={<DownloadMenu label={t('bulk.template.action')} files={templates} />}
      />
      {id ? (
        <OpenImport
          key={id}
          id={id}
          uploaded={uploaded}
          listPath={listPath}
          choices={choices}
          onClose={close}
        />
      ) : (
        <Stack gap="lg">
          <WizardSteps current="file" />
          <UploadStep kind={kind} outletId={outletId} onUploaded={open} />
          <RecentFiles kind={kind} />
        </Stack>
      )}
    </>
  );
}
