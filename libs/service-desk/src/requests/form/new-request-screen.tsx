import { Button, Stack, Text } from '@mantine/core';
import {
  IconBuildingBank,
  IconDeviceMobilePlus,
  IconLock,
  IconMessage,
  IconReceipt,
  IconReceiptRefund,
  IconTool,
} from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { permissionToRequest } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { BackLink, EmptyState, PageHeader, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { applyPath, newRequestPath, REQUESTS_PATH } from '../request-paths';
import classes from '../requests.module.css';
import { IbanForm } from './iban-form';
import { WorkRequestForm } from './work-request-form';

const CHOICES = [
  { type: 'newPos', Icon: IconDeviceMobilePlus, needsPos: true },
  { type: 'posRolls', Icon: IconReceipt, needsPos: true },
  { type: 'posMaintenance', Icon: IconTool, needsPos: true },
  { type: 'refundSale', Icon: IconReceiptRefund, needsPos: false },
  { type: 'service', Icon: IconMessage, needsPos: false },
  { type: 'ibanChange', Icon: IconBuildingBank, needsPos: false },
] as const;

function ChosenForm({ type, needsPos }: (typeof CHOICES)[number]) {
  const { t } = useTranslation();
  const { permissions } = useSession();
  const { params } = useAddress();

  if (type === 'ibanChange') return <IbanForm />;
  if (!needsPos || permissions?.isPosEnabled) {
    return <WorkRequestForm type={type} service={params.get('service')} />;
  }
  return (
    <EmptyState
      icon={IconLock}
      title={t('shell.switchedOff')}
      description={t('errors.POS_NOT_ENABLED')}
      action={
        <Button component={Link} to={applyPath('pos')}>
          {t('apply.learnMore')}
        </Button>
      }
    />
  );
}

export function NewRequestScreen() {
  const { t } = useTranslation();
  const { grants } = useSession();
  const { params } = useAddress();
  const choices = CHOICES.filter(({ type }) => grants.includes(permissionToRequest(type)));
  const chosen = choices.find(({ type }) => type === params.get('type')) ?? CHOICES[0];

  return (
    <>
      <BackLink to={REQUESTS_PATH}>{t('reports.requests.title')}</BackLink>
      <PageHeader title={t('requests.new')} description={t('requests.form.intro')} />
      <div className={classes.newRequest}>
        <Stack component="nav" gap="xs" aria-label={t('requests.form.types')}>
          {choices.map(({ type, Icon }) => (
            <Link
              key={type}
              to={newRequestPath(type)}
              replace
              className={classes.choice}
              aria-current={type === chosen.type || undefined}
            >
              <span className={classes.mark}>
                <Icon size={18} stroke={1.6} aria-hidden />
              </span>
              <div>
                <Text fw={500}>{t(`reports.requests.choices.requestType.${type}`)}</Text>
                <Text size="sm" c="dimmed">
                  {t(`requests.hints.${type}`)}
                </Text>
              </div>
            </Link>
          ))}
        </Stack>
        <SettingsCard title={t(`reports.requests.choices.requestType.${chosen.type}`)}>
          <ChosenForm key={chosen.type} {...chosen} />
        </SettingsCard>
      </div>
    </>
  );
}
