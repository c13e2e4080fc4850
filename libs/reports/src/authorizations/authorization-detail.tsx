import { Text } from '@mantine/core';
import {
  authorizationsReport,
  type Authorization,
  type AuthorizationColumn,
} from '@tajir/contracts';
import { FactsSection } from '@tajir/data-kit';
import { DetailHeadline } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { AUTHORIZATION_CELLS, AuthorizationBadge, AuthorizedAmount } from './authorization-cells';

const SECTIONS = [
  {
    title: 'authorizations.detail.fuel',
    keys: ['fuelType', 'litres', 'pumpNumber', 'stationName', 'stationCode', 'stationNumber'],
  },
  {
    title: 'authorizations.detail.request',
    keys: ['type', 'authorizationDate', 'responseMeaning', 'responseMessage'],
  },
  { title: 'authorizations.detail.posting', keys: ['postingStatus', 'postingDate', 'acquirerFee'] },
  { title: 'transactions.detail.references', keys: ['rrn', 'authorizationCode', 'reference'] },
  {
    title: 'transactions.detail.card',
    keys: ['cardNumber', 'cardType', 'bankName', 'entryMode', 'conditionCode'],
  },
  {
    title: 'transactions.detail.place',
    keys: [
      'merchantName',
      'merchantId',
      'outletName',
      'outletId',
      'terminalName',
      'terminalId',
      'source',
      'location',
    ],
  },
] as const satisfies { title: string; keys: AuthorizationColumn[] }[];

export function AuthorizationDetail({ authorization }: { authorization: Authorization }) {
  const { t } = useTranslation();

  return (
    <>
      <DetailHeadline status={<AuthorizationBadge {...authorization} />}>
        <AuthorizedAmount {...authorization} />
      </DetailHeadline>
      {authorization.status === 'declined' && (
        <Text size="sm" c="dimmed" mt={4}>
          {t('authorizations.detail.nothingMoved')}
        </Text>
      )}

      {SECTIONS.map(({ title, keys }) => (
        <FactsSection
          key={title}
          title={t(title)}
          keys={keys}
          isCopyable={title === 'transactions.detail.references'}
          report={authorizationsReport}
          cells={AUTHORIZATION_CELLS}
          row={authorization}
        />
      ))}
    </>
  );
}
