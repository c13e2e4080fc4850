import { Button, Stack, Text, Title } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { MerchantApplication } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { FreeText } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useDocumentName } from '../documents/use-document-name';
import { VerdictBadge } from '../documents/verdict-badge';
import type { Draft } from '../draft/use-draft';
import { OutcomePage } from './outcome-page';
import classes from './outcome.module.css';

/** Keeps a phone number's groups in order, and on one line, inside Arabic text. */
const leftToRight = (text: string) => `\u2066${text.replaceAll(' ', '\u00a0')}\u2069`;

interface RejectionProps {
  application: MerchantApplication;
  draft: Draft;
}

export function Rejection({ application, draft }: RejectionProps) {
  const { t } = useTranslation();
  const address = useAddress();
  const { supportPhone } = useSession().institution;
  const nameOf = useDocumentName(draft.form.values);
  const judged = draft.documents.filter(({ verdict }) => verdict);
  const firstToMend = draft.steps.find((step) => draft.unfinished.has(step));

  return (
    <OutcomePage
      icon={IconAlertCircle}
      colour="red"
      title={t('application.rejected.title')}
      message={
        supportPhone
          ? t('errors.APPLICATION_REJECTED', { supportPhone: leftToRight(supportPhone) })
          : t('application.rejected.withoutPhone')
      }
      applicationNumber={application.number}
    >
      <Stack gap="lg" className={classes.panel}>
        <div>
          <Title order={2} size="h3" mb={4}>
            {t('applicationWords.fields.reasonOfRejection')}
          </Title>
          <FreeText>{application.reasonOfRejection}</FreeText>
        </div>
        {judged.length > 0 && (
          <ul aria-label={t('applicationWords.sections.documents')} className={classes.verdicts}>
            {judged.map((document) => (
              <li key={document.id}>
                <div>
                  <Text fw={500}>{nameOf(document)}</Text>
                  <Text size="sm" c="dimmed">
                    <bdi>{document.fileName}</bdi>
                  </Text>
                  <FreeText>{document.verdictNote}</FreeText>
                </div>
                <VerdictBadge verdict={document.verdict} />
              </li>
            ))}
          </ul>
        )}
        <div className={classes.mend}>
          <Text c="dimmed">{t('application.rejected.hint')}</Text>
          <Button component={Link} to={address.linkWith({ step: firstToMend })}>
            {t('application.rejected.mend')}
          </Button>
        </div>
      </Stack>
    </OutcomePage>
  );
}
