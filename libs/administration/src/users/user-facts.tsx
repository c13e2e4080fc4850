import { Group } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { ACCOUNT_RULES, type User } from '@tajir/contracts';
import { DateTime, DetailList, DetailSection, Identifier, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

function Contact({ address, isVerified }: { address: string; isVerified: boolean }) {
  const { t } = useTranslation();
  return (
    <Group gap="xs" py={4}>
      <Identifier value={address} />
      <StatusBadge tone={isVerified ? 'done' : 'waiting'}>
        {t(isVerified ? 'users.verified' : 'profile.details.unverified')}
      </StatusBadge>
    </Group>
  );
}

export function UserFacts({ user }: { user: User }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { phoneNbr, businessName, merchantId, lastSignedInAt, frozenAt } = user;
  const when = (instant: string) => <DateTime value={instant} timeZone={timeZone} />;
  const outOf = (left: number, full: number) => t('users.attempts.outOf', { left, full });

  const account = [
    {
      label: t('auth.email'),
      value: <Contact address={user.email} isVerified={user.email_verified} />,
    },
    phoneNbr !== null && {
      label: t('profile.details.phone'),
      value: <Contact address={phoneNbr} isVerified={user.phone_verified} />,
    },
    { label: t('team.role'), value: t(`auth.roles.${user.userType}`) },
    businessName !== null && {
      label: t('profile.details.business'),
      value: <bdi>{businessName}</bdi>,
    },
    merchantId !== null && {
      label: t('auth.merchantId'),
      value: <Identifier value={merchantId} copyable />,
    },
    {
      label: t('profile.twoStep.title'),
      value: t(user.hasTwoStep ? 'profile.twoStep.on' : 'profile.twoStep.off'),
    },
    {
      label: t('users.lastSignIn'),
      value: lastSignedInAt ? when(lastSignedInAt) : t('users.never'),
    },
    frozenAt !== null && { label: t('users.frozenSince'), value: when(frozenAt) },
    { label: t('users.created'), value: when(user.createdAt) },
  ];

  const attempts = [
    {
      label: t('users.attempts.login'),
      value: outOf(user.loginAttempts, ACCOUNT_RULES.loginAttempts),
    },
    { label: t('users.attempts.code'), value: outOf(user.otpAttempts, ACCOUNT_RULES.codeAttempts) },
    {
      label: t('users.attempts.email'),
      value: outOf(user.emailAttempts, ACCOUNT_RULES.emailAttempts),
    },
  ];

  return (
    <>
      <DetailSection title={t('auth.account')}>
        <DetailList items={account.filter((item) => item !== false)} />
      </DetailSection>
      {user.status !== 'removed' && (
        <DetailSection title={t('users.attempts.title')}>
          <DetailList items={attempts} />
        </DetailSection>
      )}
    </>
  );
}
