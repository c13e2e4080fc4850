import { Box, Button } from '@mantine/core';
import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { merchantRecordEndpoints as endpoints, type MerchantDocument } from '@tajir/contracts';
import { saveFile, useQuery } from '@tajir/data-kit';
import {
  ConfirmDialog,
  DateTime,
  ErrorState,
  SettingsCard,
  showToast,
  useConfirmation,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { DocumentPreview } from '../../applications/documents/document-preview';
import { useMayManage, type MerchantProps } from '../merchant-props';

export function DocumentCard(props: MerchantProps & { document: MerchantDocument }) {
  const { merchant, document, onChanged } = props;
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const mayManage = useMayManage();
  const title = t(`applicationWords.documentKinds.${document.kind}`);

  const params = { merchantId: merchant.merchantId, documentId: document.id };
  const {
    data: file,
    errorMessage,
    reload,
  } = useQuery(params, (signal) =>
    download(endpoints.downloadMerchantDocument, { params }, { signal }),
  );
  const removal = useConfirmation<MerchantDocument>(async ({ id }) => {
    await call(endpoints.updateMerchant, { body: { id: merchant.id, deletedFiles: [id] } });
    showToast(t('merchants.documents.removed'));
    onChanged();
  });

  return (
    <SettingsCard
      title={title}
      description={<DateTime value={document.uploadedAt} timeZone={timeZone} />}
      actions={
        <>
          <Button variant="default" disabled={!file} onClick={() => file && saveFile(file)}>
            {t('review.documents.download')}
          </Button>
          {mayManage && (
            <Button variant="default" onClick={() => removal.ask(document)}>
              {t('merchants.documents.remove')}
            </Button>
          )}
        </>
      }
    >
      <Box display="flex" h="56dvh" mih={320}>
        {errorMessage === undefined ? (
          <DocumentPreview key={document.id} blob={file?.blob} title={title} isEnlarged={false} />
        ) : (
          <ErrorState message={errorMessage} onRetry={reload} />
        )}
      </Box>
      <ConfirmDialog
        {...removal.dialog}
        title={t('merchants.documents.removeQuestion')}
        confirmLabel={t('merchants.documents.remove')}
        isDestructive
      >
        {t('merchants.documents.removeConsequence', { name: removal.subject?.fileName })}
      </ConfirmDialog>
    </SettingsCard>
  );
}
