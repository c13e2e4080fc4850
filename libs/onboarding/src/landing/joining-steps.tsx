import { APPLICATION_RULES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import classes from './landing.module.css';

const STEPS = ['account', 'verify', 'profile', 'answer'] as const;

export function JoiningSteps() {
  const { t } = useTranslation();
  const answerTime = t('legal.businessDays', { count: APPLICATION_RULES.answerBusinessDays });
  return (
    <section className={classes.section}>
      <h2>{t('landing.steps.title')}</h2>
      <ol className={classes.steps}>
        {STEPS.map((step, place) => (
          <li key={step}>
            <div className={classes.stepNumber} aria-hidden>
              <span>{place + 1}</span>
            </div>
            <h3>{t(`landing.steps.${step}.title`)}</h3>
            <p>{t(`landing.steps.${step}.text`, { answerTime })}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
