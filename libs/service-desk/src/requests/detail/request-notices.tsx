import { Alert, Anchor, type MantineColor } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { isBankProduct, PRODUCT_FLAGS, type RequestDetail } from '@tajir/contracts';
import { isolated } from '@tajir/domain';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PRODUCTS } from '../../apply/products';

interface NoticesProps {
  request: RequestDetail;
}

function Notice({ color = 'gray', children }: { color?: MantineColor; children: ReactNode }) {
  return (
    <Alert color={color} role="note" py="sm">
      {children}
    </Alert>
  );
}

function ClaimNotice({ claim }: { claim: NonNullable<RequestDetail['claim']> }) {
  const { t } = useTranslation();
  const { obstacle, businessName, ownerEmail } = claim;
  if (obstacle) return <Notice color="red">{t(`requests.notices.obstacles.${obstacle}`)}</Notice>;

  return (
    <Notice color="yellow">
      {t('requests.notices.claim', { name: isolated(businessName ?? '') })}{' '}
      {ownerEmail && t('requests.notices.claimOwner', { email: ownerEmail })}
    </Notice>
  );
}

function StaffNotices({ request }: NoticesProps) {
  const { t } = useTranslation();
  const { grants } = useSession();
  const { status, actions, replies, claim, setupLeft, merchantId } = request;
  const isPending = status === 'PENDING';

  return (
    <>
      {isPending && !actions.includes('reject') && (
        <Notice>{t('requests.notices.adminDecides')}</Notice>
      )}
      {isPending && replies.some(({ kind }) => kind === 'approved') && (
        <Notice color="yellow">{t('requests.notices.secondAdmin')}</Notice>
      )}
      {claim && <ClaimNotice claim={claim} />}
      {setupLeft.map((step) => (
        <Notice key={step} color="yellow">
          {t(`requests.notices.${step}`)}{' '}
          {grants.includes('invoicing:setup') && (
            <Anchor
              component={Link}
              inherit
              to={`/merchants/${encodeURIComponent(merchantId)}/setup`}
            >
              {t('requests.notices.openSetup')}
            </Anchor>
          )}
        </Notice>
      ))}
    </>
  );
}

function MerchantNotices({ request }: NoticesProps) {
  const { t } = useTranslation();
  const { permissions, grants } = useSession();
  const { requestType: product, status, setupLeft } = request;
  if (status !== 'COMPLETED' || !isBankProduct(product)) return null;
  if (!permissions?.[PRODUCT_FLAGS[product]]) return null;
  if (setupLeft.length > 0)
    return <Notice color="yellow">{t('requests.notices.beingSetUp')}</Notice>;

  const { start } = PRODUCTS[product];
  return (
    <Notice color="green">
      {t('requests.notices.granted')}{' '}
      {grants.includes(start.permission) && (
        <Anchor component={Link} inherit to={start.to}>
          {t(`apply.products.${product}.start`)}
        </Anchor>
      )}
    </Notice>
  );
}

/** What the reader should know before deciding, or can do now that it is decided. */
export function RequestNotices(props: NoticesProps) {
  const isStaff = useSession().grants.includes('requests:handle');
  return isStaff ? <StaffNotices {...props} /> : <MerchantNotices {...props} />;
}
