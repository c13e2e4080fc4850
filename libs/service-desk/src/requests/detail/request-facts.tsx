import { Anchor } from '@mantine/core';
import { download } from '@tajir/api-client';
import { fullName, useSession } from '@tajir/auth-session';
import { requestEndpoints, requestsReport, type RequestDetail } from '@tajir/contracts';
import { FactsSection, saveFile } from '@tajir/data-kit';
import {
  DateTime,
  DetailList,
  DetailSection,
  Identifier,
  Money,
  showErrorToast,
} from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../requests.module.css';

const PARTICULARS = [
  'serviceType',
  'merchantId',
  'outletName',
  'terminalId',
  'quantity',
  'amount',
  'requestedOn',
  'waitingFor',
  'completedOn',
  'completedBy',
] as const;

const code = (value: string | null) => value && <Identifier value={value} copyable />;
const account = (iban: string | null) => iban && <Identifier value={iban} isAccount copyable />;

/** Leaves out what is unknown, and itself if all is. */
function Facts({ title, facts }: { title: string; facts: [label: string, value: ReactNode][] }) {
  const items = facts.flatMap(([label, value]) => (value ? [{ label, value }] : []));
  if (items.length === 0) return null;

  return (
    <DetailSection title={title}>
      <DetailList items={items} />
    </DetailSection>
  );
}

function AdviceLink({ id }: { id: string }) {
  const { t } = useTranslation();
  const save = () =>
    download(requestEndpoints.downloadBankAdvice, { params: { id } }).then(
      saveFile,
      showErrorToast,
    );

  return (
    <Anchor component="button" inherit onClick={() => void save()}>
      {t('common.download')}
    </Anchor>
  );
}

export function RequestFacts({ request }: { request: RequestDetail }) {
  const { t } = useTranslation();
  const { institution, grants } = useSession();
  const { sale, currency, iban } = request;
  const showsAdvice = iban !== null && grants.includes('advices:read');

  return (
    <div className={`${classes.card} ${classes.facts}`}>
      <Facts
        title={t(`reports.requests.choices.requestType.${request.requestType}`)}
        facts={[
          [t('requests.iban.new'), account(iban)],
          [t('requests.iban.current'), account(request.currentIban)],
          [t('requests.iban.advice'), showsAdvice && <AdviceLink id={request.id} />],
          [t('requests.facts.website'), code(request.website)],
          [t('requests.facts.claimed'), code(request.claimedMerchantId)],
        ]}
      />
      <FactsSection
        title={t('requests.facts.request')}
        report={requestsReport}
        row={request}
        keys={PARTICULARS}
      />
      {sale && currency && (
        <Facts
          title={t('requests.facts.sale')}
          facts={[
            [t('requests.form.amount'), <Money amount={sale.amount} currency={currency} />],
            [
              t('requests.facts.date'),
              <DateTime value={sale.transactionDate} timeZone={institution.timeZone} />,
            ],
            [t('requests.facts.card'), sale.cardNumber && <Identifier value={sale.cardNumber} />],
            [t('reports.transactions.columns.rrn'), code(sale.rrn)],
          ]}
        />
      )}
      <Facts
        title={t('requests.facts.contact')}
        facts={[
          [t('requests.facts.name'), <bdi>{fullName(request)}</bdi>],
          [t('reports.requests.columns.phone'), code(request.phone)],
          [t('reports.requests.columns.email'), code(request.email)],
        ]}
      />
    </div>
  );
}
