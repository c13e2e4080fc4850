import { Group, Skeleton, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  statementEndpoints,
  statementReport,
  statementsReport,
  type Statement,
  type StatementEntryColumn,
} from '@tajir/contracts';
import { ExportMenu, useQuery, useReportWords } from '@tajir/data-kit';
import { negated } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { BackLink, DetailList, ErrorState, Money, PageHeader, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { moneyLine, useMovementLines } from '../payouts/use-movement-lines';
import { downloaderOf } from '../scope/report-source';
import { useReportLink } from '../scope/use-report-link';
import { StatementEntries } from './statement-entries';
import classes from './statement.module.css';
import { WholeMerchant, type BooksScope } from './whole-merchant';

export const StatementScreen = () => (
  <WholeMerchant>{(scope) => <StatementPage scope={scope} />}</WholeMerchant>
);

function StatementPage({ scope }: { scope: BooksScope }) {
  const { t } = useTranslation();
  const { month = '', currency = '' } = useParams();
  const linkTo = useReportLink(scope.merchantId);
  const input = { params: { month, currency }, query: { merchantId: scope.merchantId } };
  const { data, errorMessage, isLoading, reload } = useQuery(input, (signal) =>
    call(statementEndpoints.getStatement, input, { signal }),
  );

  return (
    <>
      <BackLink to={linkTo('/statements')}>{t('reports.statements.title')}</BackLink>
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} isPage />}
      {isLoading && (
        <Stack aria-busy>
          <Skeleton h={36} w="40%" />
          <Skeleton h={280} />
        </Stack>
      )}
      {data && (
        <>
          <StatementHeader statement={data} scope={scope} />
          <Stack>
            <StatementSummary statement={data} />
            <StatementEntries statement={data} />
          </Stack>
        </>
      )}
    </>
  );
}

function StatementHeader({ statement, scope }: { statement: Statement; scope: BooksScope }) {
  const { t } = useTranslation();
  const { formatMonth } = useFormat();
  const { month, currency, merchantName, isInProgress } = statement;

  return (
    <PageHeader
      title={t('statements.of', { month: formatMonth(month) })}
      description={
        <Group gap="xs">
          {isInProgress && <StatusBadge tone="waiting">{t('statements.inProgress')}</StatusBadge>}
          <span>
            <bdi>{merchantName}</bdi> · <bdi>{currency}</bdi> · {t('statements.basis.allOutlets')}
          </span>
        </Group>
      }
      actions={
        <ExportMenu<StatementEntryColumn>
          download={(request) => downloaderOf(statementReport, scope)({ month, currency }, request)}
        />
      }
    />
  );
}

function StatementSummary({ statement }: { statement: Statement }) {
  const { t } = useTranslation();
  const words = useReportWords(statementsReport);
  const movement = useMovementLines(statement);
  const { currency, openingBalance, payouts, closingBalance, isInProgress } = statement;

  return (
    <section className={classes.summary} aria-label={t('statements.summary')}>
      <div className={classes.outcome}>
        <Text c="dimmed">{words.header('closingBalance')}</Text>
        <Text fz={28} fw={600}>
          <Money amount={closingBalance} currency={currency} />
        </Text>
        <Text size="sm" c="dimmed" mt="xs" maw="26rem">
          {t(isInProgress ? 'statements.balanceInProgress' : 'statements.balanceMeaning')}
        </Text>
      </div>
      <DetailList
        variant="sum"
        items={[
          moneyLine(words.header('openingBalance'), openingBalance, currency),
          ...movement,
          moneyLine(words.header('payouts'), negated(payouts), currency),
          moneyLine(words.header('closingBalance'), closingBalance, currency),
        ]}
      />
    </section>
  );
}
