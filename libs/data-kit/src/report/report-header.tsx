import { useSession } from '@tajir/auth-session';
import type { ReportDefinition } from '@tajir/contracts';
import { nameOfZone, useLanguage } from '@tajir/i18n';
import { PageHeader } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportWords } from './use-report-words';

interface ReportHeaderProps {
  report: ReportDefinition;
  /** For a screen that holds more than the report. */
  title?: string;
  /** Whose rows these are, where that is narrower than usual: an outlet's name. */
  scopeName?: string;
  actions?: ReactNode;
}

export function ReportHeader({ report, title, scopeName, actions }: ReportHeaderProps) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { timeZone } = useSession().institution;
  const words = useReportWords(report);

  return (
    <PageHeader
      title={title ?? words.title}
      actions={actions}
      description={
        <>
          {scopeName && (
            <>
              <bdi>{scopeName}</bdi> ·{' '}
            </>
          )}
          {words.purpose && `${words.purpose} `}
          {t('dataKit.report.timeZone', { zone: nameOfZone(timeZone, language) })}
        </>
      }
    />
  );
}
