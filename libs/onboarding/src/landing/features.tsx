import { ThemeIcon } from '@mantine/core';
import {
  IconBuildingStore,
  IconFileExport,
  IconListSearch,
  IconReportMoney,
  IconShieldLock,
  IconUsers,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import classes from './landing.module.css';

const FEATURES = [
  { name: 'transactions', Icon: IconListSearch },
  { name: 'totals', Icon: IconReportMoney },
  { name: 'exports', Icon: IconFileExport },
  { name: 'outlets', Icon: IconBuildingStore },
  { name: 'team', Icon: IconUsers },
  { name: 'security', Icon: IconShieldLock },
] as const;

export function Features() {
  const { t } = useTranslation();
  return (
    <section className={classes.section}>
      <h2>{t('landing.features.title')}</h2>
      <ul className={classes.features}>
        {FEATURES.map(({ name, Icon }) => (
          <li key={name}>
            <ThemeIcon variant="light" size={40} radius="md">
              <Icon size={22} stroke={1.6} aria-hidden />
            </ThemeIcon>
            <h3>{t(`landing.features.${name}.title`)}</h3>
            <p>{t(`landing.features.${name}.text`)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
