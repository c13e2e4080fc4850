import type { Institution } from '@tajir/contracts';
import { DEFAULT_BRAND_COLOUR, inkOn } from '@tajir/domain';
import { Brand, mainShadeOf } from '@tajir/ui-kit';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './brand-preview.module.css';

function SampleBody({ action }: { action: string }) {
  return (
    <div className={classes.body} aria-hidden>
      <span className={classes.line} />
      <span className={classes.button}>{action}</span>
    </div>
  );
}

/** How a name, colour and logo look to merchants, and to those who pay them. */
export function BrandPreview(brand: Pick<Institution, 'name' | 'colour' | 'logoUrl'>) {
  const { t } = useTranslation();
  const { name, logoUrl } = brand;
  const colour = brand.colour ?? DEFAULT_BRAND_COLOUR;
  const variables = {
    '--brand': colour,
    '--on-brand': inkOn(colour),
    '--mantine-primary-color-filled': mainShadeOf(colour),
  } as CSSProperties;

  return (
    <div className={classes.preview} style={variables}>
      <figure className={classes.portal}>
        <div className={classes.sample}>
          <div className={classes.top}>
            <Brand name={name} logoUrl={logoUrl} caption={t('shell.applications.merchant')} />
          </div>
          <SampleBody action={t('auth.signIn')} />
        </div>
        <figcaption>{t('institutions.branding.inApps')}</figcaption>
      </figure>
      <figure>
        <div className={classes.sample}>
          <div className={classes.band}>
            {logoUrl && <img src={logoUrl} alt="" />}
            <bdi>{name}</bdi>
          </div>
          <SampleBody action={t('institutions.branding.pay')} />
        </div>
        <figcaption>{t('institutions.branding.inDocuments')}</figcaption>
      </figure>
    </div>
  );
}
