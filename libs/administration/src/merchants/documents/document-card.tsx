import { Box } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { merchantRecordEndpoints as endpoints, type MerchantDocument } from '@tajir/contracts';
import { DocumentViewer, ViewerTool } from '@tajir/data-kit';
import { ConfirmDialog, DateTime, showToast, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useMayManage, type MerchantProps } from '../merchant-props';

export function DocumentCard(props: MerchantProps & { document: MerchantDocument }) {
  const { merchant, document, onChanged } = props;
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const mayManage = useMayManage();

  const params = { merchantId: merchant.merchantId, documentId: document.id };
  const removal = useConfirmation<MerchantDocument>(async ({ id }) => {
    await call(endpoints.updateMerchant, { body: { id: merchant.id, deletedFiles: [id] } });
    showToast(t('merchants.documents.removed'));
    onChanged();
  });

  return (
    <Box h="max(24rem, 100dvh - 17rem)">
      <DocumentViewer
        document={document}
        load={(signal) => download(endpoints.downloadMerchantDocument, { params }, { signal })}
        title={t(`applicationWords.documentKinds.${document.kind}`)}
        fact={<DateTime value={document.uploadedAt} timeZone={timeZone} />}
        tools={
          mayManage && (
            <ViewerTool
              label={t('merchants.documents.remove')}
              icon={IconTrash}
              onClick={() => removal.ask(document)}
            />
          )
        }
      />
      <ConfirmDialog
        {...removal.dialog}
        title={t('merchants.documents.removeQuestion')}
        confirmLabel={t('merchants.documents.remove')}
        isDestructive
      >
        {t('merchants.documents.removeConsequence', { name: removal.subject?.fileName })}
      </ConfirmDialog>
    </Box>
  );
}
