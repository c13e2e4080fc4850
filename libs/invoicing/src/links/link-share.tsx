import { Button, Group, Stack, TextInput, Tooltip } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconBrandWhatsapp,
  IconCopy,
  IconMail,
  IconMessage,
  IconQrcode,
  type Icon,
} from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { linkEndpoints, type PaymentLink } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { copyText, showToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useAction } from '../payments/use-action';
import { useGateway } from '../payments/use-gateway';
import { LinkQrCode } from './link-qr-code';
import { useShareMessage } from './use-share-message';

const wayToShare = (WayIcon: Icon) =>
  ({ variant: 'default', size: 'xs', leftSection: <WayIcon size={15} aria-hidden /> }) as const;

interface LinkShareProps {
  link: PaymentLink;
  onSent?: () => void;
}

/** Every way to get a link to its payer. Nothing, unless the link can be paid. */
export function LinkShare({ link, onSent }: LinkShareProps) {
  const { t } = useTranslation();
  const maySend = useSession().grants.includes('invoicing:sell');
  const { whatsAppUrl, mailUrl } = useShareMessage(link);
  const [showsQrCode, { toggle: toggleQrCode }] = useDisclosure();
  const { id, url, email, phone, status } = link;
  if (!url || status !== 'PENDING') return null;

  return (
    <Stack gap="xs">
      <Group gap="xs" wrap="nowrap">
        <TextInput
          readOnly
          dir="ltr"
          flex={1}
          aria-label={t('links.share.address')}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button leftSection={<IconCopy size={16} aria-hidden />} onClick={() => void copyText(url)}>
          {t('links.share.copy')}
        </Button>
      </Group>
      <Group gap="xs">
        <Button
          {...wayToShare(IconBrandWhatsapp)}
          component="a"
          href={whatsAppUrl}
          target="_blank"
          rel="noreferrer"
        >
          {t('links.share.whatsApp')}
        </Button>
        {maySend && email ? (
          <SendButton linkId={id} via="email" recipient={email} onSent={onSent} />
        ) : (
          <Tooltip label={t('links.share.ownMail')}>
            <Button {...wayToShare(IconMail)} component="a" href={mailUrl}>
              {t('links.share.email')}
            </Button>
          </Tooltip>
        )}
        {maySend && phone && <SendButton linkId={id} via="sms" recipient={phone} onSent={onSent} />}
        <Button {...wayToShare(IconQrcode)} aria-expanded={showsQrCode} onClick={toggleQrCode}>
          {t('links.share.qr')}
        </Button>
      </Group>
      {showsQrCode && <LinkQrCode url={url} />}
    </Stack>
  );
}

interface SendButtonProps {
  linkId: string;
  via: 'email' | 'sms';
  recipient: string;
  onSent?: () => void;
}

function SendButton({ linkId, via, recipient, onSent }: SendButtonProps) {
  const { t } = useTranslation();
  const gateway = useGateway();
  const words = { recipient: useFormat().formatCode(recipient) };

  const sending = useAction(async () => {
    await call(linkEndpoints.sendNotification, { params: { gateway, id: linkId }, query: { via } });
    showToast(t('links.share.sent', words));
    onSent?.();
  });

  return (
    <Tooltip label={t('links.share.sendTo', words)}>
      <Button {...wayToShare(via === 'email' ? IconMail : IconMessage)} {...sending}>
        {t(`links.share.${via}`)}
      </Button>
    </Tooltip>
  );
}
