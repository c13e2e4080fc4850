import { Text, UnstyledButton } from '@mantine/core';
import { missingDocuments } from '@tajir/domain';
import { DetailSection, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { VerdictBadge } from '../application-status';
import classes from '../applications.module.css';
import { slotName } from './slot-name';
import { useOpenDocument, type ReviewedDocuments } from './use-open-document';

/** Each file with its verdict, then what the business should have given and has not. */
export function DocumentChecklist({ review }: { review: ReviewedDocuments }) {
  const { t } = useTranslation();
  const { documents, current, show } = useOpenDocument(review);

  return (
    <DetailSection title={t('applicationWords.sections.documents')}>
      <ul className={classes.rows}>
        {documents.map((document) => (
          <li key={document.id}>
            <UnstyledButton
              className={classes.row}
              aria-current={document.id === current?.id}
              onClick={() => show(document.id)}
            >
              {slotName(document, t)}
              <VerdictBadge verdict={document.verdict} />
            </UnstyledButton>
          </li>
        ))}
        {missingDocuments(review, documents).map((slot) => (
          <li key={slot.shareholderKey ?? slot.kind} className={classes.row}>
            <Text span inherit c="dimmed">
              {slotName(slot, t)}
            </Text>
            <StatusBadge tone="waiting">{t('review.documents.missing')}</StatusBadge>
          </li>
        ))}
      </ul>
    </DetailSection>
  );
}
