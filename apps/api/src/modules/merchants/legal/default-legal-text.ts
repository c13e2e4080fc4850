import {
  ACCOUNT_RULES,
  APPLICATION_RULES,
  type Institution,
  type LegalTextKey,
} from '@tajir/contracts';
import { translatorFor } from '../../../platform/translate';

/** Keeps a phone number in order inside right-to-left text. */
const isolated = (phone: string) => `\u2066${phone}\u2069`;

/** Its periods come from the rules that enforce them, so that the two cannot drift apart. */
export function defaultLegalText(
  { name, supportPhone }: Institution,
  { document, language }: LegalTextKey,
): string {
  const t = translatorFor(language);
  const blocks = t(`legal.defaults.${document}`, {
    returnObjects: true,
    institution: name.replace(/\s+/g, ' '),
    answerTime: t('legal.businessDays', { count: APPLICATION_RULES.answerBusinessDays }),
    inactivity: t('legal.days', { count: ACCOUNT_RULES.inactivityDays }),
  });
  const contact = supportPhone ? [t('legal.supportPhone', { phone: isolated(supportPhone) })] : [];
  return [...blocks, ...contact].join('\n\n');
}
