import { useId, type ReactNode } from 'react';
import classes from './detail.module.css';

interface DetailSectionProps {
  title: string;
  children: ReactNode;
}

export function DetailSection({ title, children }: DetailSectionProps) {
  const titleId = useId();

  return (
    <section aria-labelledby={titleId} className={classes.section}>
      <h3 id={titleId} className={classes.sectionTitle}>
        {title}
      </h3>
      {children}
    </section>
  );
}
