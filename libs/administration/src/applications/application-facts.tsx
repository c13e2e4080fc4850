import { Text } from '@mantine/core';
import type { ApplicationReview } from '@tajir/contracts';
import { hasShareholders, isDay } from '@tajir/domain';
import { formatPercentage } from '@tajir/i18n';
import { DayText, DetailList, DetailSection, Identifier } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './applications.module.css';

interface FactsProps {
  review: ApplicationReview;
}

// A draft may have any of its fields blank, or half typed.
const words = (value: string | null) => (value ? <bdi>{value}</bdi> : '—');
const code = (value: string) => (value ? <Identifier value={value} /> : '—');

function ClaimedMerchantId({ review }: FactsProps) {
  const { t } = useTranslation();
  const { merchantId, claimedMerchant, status } = review;
  const isTaken = claimedMerchant?.isTaken;

  return (
    <>
      {code(merchantId)}
      {claimedMerchant && status !== 'VALIDATED' && (
        <Text size="xs" c={isTaken ? 'var(--mantine-color-error)' : 'dimmed'}>
          {t(isTaken ? 'review.claim.taken' : 'review.claim.fromFeed', {
            name: claimedMerchant.businessName,
          })}
        </Text>
      )}
    </>
  );
}

function Shareholders({ review }: FactsProps) {
  const { t } = useTranslation();

  return (
    <DetailSection title={t('applicationWords.sections.shareholders')}>
      {review.shareholders.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('review.noShareholders')}
        </Text>
      )}
      <ul className={classes.rows}>
        {review.shareholders.map(({ key, name, percentage }) => (
          <li key={key} className={classes.row}>
            {words(name)}
            {code(percentage && formatPercentage(percentage))}
          </li>
        ))}
      </ul>
    </DetailSection>
  );
}

/** The form as it was filled in, to be read against the documents. */
export function ApplicationFacts({ review }: FactsProps) {
  const { t } = useTranslation();
  const { dateOfBirth, businessType, businessIndustry } = review;

  const personal = [
    ['firstName', words(review.firstName)],
    ['fatherName', words(review.fatherName)],
    ['lastName', words(review.lastName)],
    ['dateOfBirth', isDay(dateOfBirth) ? <DayText value={dateOfBirth} /> : code(dateOfBirth)],
    ['email', code(review.email)],
    ['phone', code(review.phone)],
  ] as const;
  const business = [
    ['businessType', words(businessType && t(`applicationWords.businessTypes.${businessType}`))],
    [
      'businessIndustry',
      words(businessIndustry && t(`applicationWords.industries.${businessIndustry}`)),
    ],
    ['businessEmail', code(review.businessEmail)],
    ['businessPhoneNumber', code(review.businessPhoneNumber)],
    ['merchantId', <ClaimedMerchantId review={review} />],
  ] as const;

  type Field = (typeof personal | typeof business)[number][0];
  const itemsOf = (facts: readonly (readonly [Field, ReactNode])[]) =>
    facts.map(([field, value]) => ({ label: t(`applicationWords.fields.${field}`), value }));

  return (
    <>
      <DetailSection title={t('applicationWords.sections.personal')}>
        <DetailList items={itemsOf(personal)} />
      </DetailSection>
      <DetailSection title={t('applicationWords.sections.business')}>
        <DetailList items={itemsOf(business)} />
      </DetailSection>
      {hasShareholders(businessType) && <Shareholders review={review} />}
    </>
  );
}
