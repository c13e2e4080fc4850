import { Divider, UnstyledButton } from '@mantine/core';
import type { DemoAccount } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import classes from './demo-accounts.module.css';

interface DemoAccountsProps {
  accounts: DemoAccount[];
  isDisabled: boolean;
  onChoose: (email: string) => void;
}

export function DemoAccounts({ accounts, isDisabled, onChoose }: DemoAccountsProps) {
  const { t } = useTranslation();
  return (
    <section aria-label={t('auth.demoAccounts')}>
      <Divider label={t('auth.demoAccounts')} color="var(--tajir-rule)" mt="lg" mb="sm" />
      <div className={classes.accounts}>
        {accounts.map(({ email, role, organisation }) => (
          <UnstyledButton
            key={email}
            className={classes.account}
            disabled={isDisabled}
            onClick={() => onChoose(email)}
          >
            <span>
              <bdi className={classes.email}>{email}</bdi>
              <span className={classes.detail}>
                <bdi>{organisation}</bdi>
              </span>
            </span>
            <span className={classes.detail}>{t(`auth.roles.${role}`)}</span>
          </UnstyledButton>
        ))}
      </div>
    </section>
  );
}
