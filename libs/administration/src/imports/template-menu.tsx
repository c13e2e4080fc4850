import { download } from '@tajir/api-client';
import { FEED_KINDS, importEndpoints } from '@tajir/contracts';
import { DownloadMenu } from '@tajir/data-kit';
import { useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

export function TemplateMenu() {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const files = FEED_KINDS.map((kind) => ({
    label: t(`imports.kinds.${kind}`),
    download: () =>
      download(importEndpoints.downloadFeedTemplate, { params: { kind }, query: { language } }),
  }));

  return (
    <DownloadMenu
      label={t('imports.templates.action')}
      hint={t('imports.templates.hint')}
      files={files}
    />
  );
}
