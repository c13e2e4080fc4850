import { download } from '@tajir/api-client';
import { importEndpoints, type FeedImport } from '@tajir/contracts';
import { ProblemsTable, saveFile } from '@tajir/data-kit';
import { DetailSection } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function ImportProblems({ id, problems, problemCount }: FeedImport) {
  const { t } = useTranslation();
  const save = () =>
    download(importEndpoints.downloadImportProblems, { params: { id } }).then(saveFile);

  return (
    <DetailSection title={t('fileImport.problems.title')}>
      <ProblemsTable problems={problems} problemCount={problemCount} onDownload={save} />
    </DetailSection>
  );
}
