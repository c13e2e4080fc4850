import { Group, SegmentedControl } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { LEGAL_DOCUMENTS, legalEndpoints } from '@tajir/contracts';
import { useAddress, useQuery } from '@tajir/data-kit';
import { LANGUAGES } from '@tajir/domain';
import { LANGUAGE_NAMES, useLanguage } from '@tajir/i18n';
import { ErrorState, LoadingPlaceholder, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { LegalEditor } from './legal-editor';

export function LegalScreen() {
  const { t } = useTranslation();
  const { institution } = useSession();
  const ownLanguage = useLanguage().language;
  const { params, change } = useAddress();
  const document = LEGAL_DOCUMENTS.find((name) => name === params.get('document')) ?? 'terms';
  const language = LANGUAGES.find((code) => code === params.get('language')) ?? ownLanguage;

  const request = { params: { document, language }, query: { fiCode: institution.code } };
  const { data, errorMessage, isLoading, reload } = useQuery(request, (signal) =>
    call(legalEndpoints.getLegalText, request, { signal }),
  );

  return (
    <>
      <PageHeader title={t('legal.editor.title')} description={t('legal.editor.description')} />
      <Group mb="md">
        <SegmentedControl
          aria-label={t('legal.editor.document')}
          data={LEGAL_DOCUMENTS.map((value) => ({ value, label: t(`legal.titles.${value}`) }))}
          value={document}
          onChange={(chosen) => change({ document: chosen })}
        />
        <SegmentedControl
          aria-label={t('legal.editor.language')}
          data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          value={language}
          onChange={(chosen) => change({ language: chosen })}
        />
      </Group>
      {isLoading && <LoadingPlaceholder />}
      {errorMessage && <ErrorState message={errorMessage} onRetry={reload} />}
      {data && <LegalEditor params={request.params} loaded={data} />}
    </>
  );
}
