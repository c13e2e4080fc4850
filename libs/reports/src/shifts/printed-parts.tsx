import { Title } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { Day } from '@tajir/domain';
import { DayText, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './shift-close.module.css';

const SIGNERS = ['handedOver', 'received', 'manager'] as const;

/** Says on paper what the frame around the screen says on screen. */
export function PrintedHeading({ day, outletName }: { day: Day; outletName?: string }) {
  const { t } = useTranslation();
  const { businessName, merchantId, institution } = useSession();

  return (
    <div className={classes.printedHeading}>
      <div>
        <Title>
          {t('reports.shiftClose.title')} · <DayText value={day} />
        </Title>
        <bdi>{businessName}</bdi> · <Identifier value={merchantId ?? ''} />
        {outletName && (
          <>
            {' · '}
            <bdi>{outletName}</bdi>
          </>
        )}
      </div>
      <div>
        <bdi>{institution.name}</bdi>
        <br />
        <Identifier value={institution.timeZone} />
      </div>
    </div>
  );
}

export function Signatures() {
  const { t } = useTranslation();

  return (
    <div className={classes.signatures}>
      {SIGNERS.map((signer) => (
        <div key={signer}>
          <strong>{t(`shifts.signatures.${signer}`)}</strong>
          <p>{t('shifts.signatures.name')}</p>
          <p>{t('shifts.signatures.signature')}</p>
        </div>
      ))}
    </div>
  );
}
