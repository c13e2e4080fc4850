import { useTranslation } from 'react-i18next';
import classes from './bulk.module.css';

const STEPS = ['file', 'columns', 'review'] as const;
export type WizardStep = (typeof STEPS)[number];

export function WizardSteps({ current }: { current: WizardStep }) {
  const { t } = useTranslation();
  return (
    <ol className={classes.steps}>
      {STEPS.map((step) => (
        <li key={step} aria-current={step === current ? 'step' : undefined}>
          {t(`bulk.steps.${step}`)}
        </li>
      ))}
    </ol>
  );
}
