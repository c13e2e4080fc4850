import { Text, Title } from '@mantine/core';
import type { ApplicationDocument, DraftProfile } from '@tajir/contracts';
import {
  documentSlotsOf,
  isDay,
  isInSlot,
  missingDocuments,
  readTypedDecimal,
} from '@tajir/domain';
import { formatPercentage } from '@tajir/i18n';
import { DayText, Identifier } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../application.module.css';
import { useDocumentName } from '../documents/use-document-name';
import { VerdictBadge } from '../documents/verdict-badge';
import type { Step } from '../draft/profile-steps';

type Section = Exclude<Step, 'summary'>;
type Row = [label: string, value: ReactNode];

interface ProfileSummaryProps {
  profile: DraftProfile;
  documents: ApplicationDocument[];
  steps: Step[];
  /** What goes beside a section's title. */
  renderAction?: (section: Section) => ReactNode;
}

const code = (value: string) => value && <Identifier value={value} />;
const words = (value: string) => value && <bdi>{value}</bdi>;

function useRows({ profile, documents }: ProfileSummaryProps): Record<Section, Row[]> {
  const { t } = useTranslation();
  const nameOf = useDocumentName(profile);
  const { dateOfBirth, businessType: type, businessIndustry: industry } = profile;
  const missing = missingDocuments(profile, documents);
  const row = (field: Exclude<keyof DraftProfile, 'shareholders' | 'language'>, value: ReactNode) =>
    [t(`applicationWords.fields.${field}`), value] satisfies Row;

  return {
    personal: [
      row('firstName', words(profile.firstName)),
      row('fatherName', words(profile.fatherName)),
      row('lastName', words(profile.lastName)),
      row('dateOfBirth', isDay(dateOfBirth) && <DayText value={dateOfBirth} />),
      row('email', code(profile.email)),
      row('phone', code(profile.phone)),
    ],
    business: [
      row('businessName', words(profile.businessName)),
      row('businessType', type && t(`applicationWords.businessTypes.${type}`)),
      row('businessIndustry', industry && t(`applicationWords.industries.${industry}`)),
      row('businessEmail', code(profile.businessEmail)),
      row('businessPhoneNumber', code(profile.businessPhoneNumber)),
      row('merchantId', code(profile.merchantId)),
    ],
    shareholders: profile.shareholders.map(({ name, percentage }) => [
      name,
      code(percentage && formatPercentage(readTypedDecimal(percentage) ?? percentage)),
    ]),
    documents: documentSlotsOf(profile).flatMap((slot): Row[] => {
      const files = documents.filter((document) => isInSlot(document, slot));
      if (files.length === 0) {
        return missing.some((each) => isInSlot(each, slot)) ? [[nameOf(slot), null]] : [];
      }
      const names = files.map(({ id, fileName, verdict }) => (
        <div key={id}>
          {words(fileName)} {verdict === 'REJECTED' && <VerdictBadge verdict={verdict} />}
        </div>
      ));
      return [[nameOf(slot), names]];
    }),
  };
}

export function ProfileSummary(props: ProfileSummaryProps) {
  const { t } = useTranslation();
  const rows = useRows(props);
  const sections = props.steps.filter((step) => step !== 'summary');
  const blank = (
    <Text span inherit c="dimmed">
      {t('application.summary.notGiven')}
    </Text>
  );

  return sections.map((section) => (
    <section
      key={section}
      aria-label={t(`applicationWords.sections.${section}`)}
      className={classes.summary}
    >
      <header>
        <Title order={3} size="h4">
          {t(`applicationWords.sections.${section}`)}
        </Title>
        {props.renderAction?.(section)}
      </header>
      {rows[section].length === 0 ? (
        blank
      ) : (
        <dl>
          {rows[section].map(([label, value], index) => (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{value || blank}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  ));
}
