import { Text } from '@mantine/core';
import type { PaymentLink } from '@tajir/contracts';
import { formatList, useFormat, useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

/** Says where a link was sent when it was made, or that it is for the merchant to share. */
export function DeliveryNote({ link }: { link: PaymentLink }) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { formatCode } = useFormat();
  const { email, phone, type, notificationType } = link;

  const reached = { email: [email], sms: [phone], both: [email, phone], none: [] };
  const addresses = reached[notificationType].flatMap((address) =>
    address ? formatCode(address) : [],
  );
  const recipients = formatList(addresses, language);

  return (
    <Text size="sm" c="dimmed" mb="xs">
      {recipients
        ? t(`links.created.${type === 'recurring' ? 'instalmentsTo' : 'sentTo'}`, { recipients })
        : t('links.created.notSent')}
    </Text>
  );
}
