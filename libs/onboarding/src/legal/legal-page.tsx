import { Anchor, Group, Text, Title } from '@mantine/core';
import { call } from '@tajir/api-client';
import { PATHS, useAppConfig, useBrand, useOptionalSession } from '@tajir/auth-session';
import { legalEndpoints, type LegalDocument, type LegalText } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import { useFormat, useLanguage } from '@tajir/i18n';
import { ErrorState, LoadingPlaceholder, PlainPage, Prose } from '@tajir/ui-kit';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useSearchParams } from 'react-router';
import classes from './legal-page.module.css';

/** Whose text to show: a link may say, where one server holds several institutions. */
function useFiCode(): string | undefined {
  const [params] = useSearchParams();
  const session = useOptionalSession();
  const { fiCode } = useAppConfig();
  return fiCode ?? params.get('fiCode') ?? session?.institution.code;
}

function Byline({ institution, updatedAt }: LegalText) {
  const { t } = useTranslation();
  const { formatDay } = useFormat();
  const day = updatedAt && formatDay(dayInZone(new Date(updatedAt), institution.timeZone));
  return (
    <Text c="dimmed" mt={4} mb="xl">
      <bdi>{institution.name}</bdi>
      {day && ` · ${t('legal.updated', { day })}`}
    </Text>
  );
}

function LegalPage({ document }: { document: LegalDocument }) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const request = { params: { document, language }, query: { fiCode: useFiCode() } };
  const { data, errorMessage, isLoading, reload } = useQuery(request, (signal) =>
    call(legalEndpoints.getLegalText, request, { signal }),
  );
  const { search } = useLocation();
  const other = document === 'terms' ? 'privacy' : 'terms';

  // The links that lead here are at the foot of long pages.
  useEffect(() => void scrollTo(0, 0), []);

  return (
    <PlainPage brand={useBrand()}>
      <article className={classes.article}>
        <Title className={classes.title}>{t(`legal.titles.${document}`)}</Title>
        {isLoading && <LoadingPlaceholder />}
        {errorMessage && <ErrorState message={errorMessage} onRetry={reload} />}
        {data && (
          <>
            <Byline {...data} />
            <Prose text={data.text} language={language} />
          </>
        )}
      </article>
      <Group className={classes.links} justify="space-between">
        <Anchor component={Link} to={{ pathname: PATHS[other], search }}>
          {t(`legal.titles.${other}`)}
        </Anchor>
        <Anchor component={Link} to="/">
          {t('shell.goHome')}
        </Anchor>
      </Group>
    </PlainPage>
  );
}

export const TermsScreen = () => <LegalPage document="terms" />;

export const PrivacyScreen = () => <LegalPage document="privacy" />;
