import type { FeedImport } from '@tajir/contracts';
import { ProblemsTable } from '@tajir/data-kit';
import { DetailSection } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function ImportProblems({ problems, problemCount }: FeedImport) {
  const { t } = useTranslation();

  return (
    <DetailSection title={t('fileImport.problems.title')}>
      <ProblemsTable problems={problems} problemCount={problemCount} />
    </DetailSection>
  );
}
