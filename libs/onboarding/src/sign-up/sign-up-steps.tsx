import { useTranslation } from 'react-i18next';
import classes from './sign-up-steps.module.css';

const STEPS = ['account', 'email', 'phone', 'profile'] as const;

export type SignUpStep = (typeof STEPS)[number];

export function SignUpSteps({ current }: { current: SignUpStep }) {
  const { t } = useTranslation();
  return (
    <ol className={classes.steps} aria-label={t('entry.steps.label')}>
      {STEPS.map((step, place) => (
        <li
          key={step}
          aria-current={step === current ? 'step' : undefined}
          data-reached={place <= STEPS.indexOf(current) || undefined}
        >
          {t(`entry.steps.${step}`)}
        </li>
      ))}
    </ol>
  );
}
