import { useLanguage } from '@tajir/i18n';
import { useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './trend-chart.module.css';

export interface PointLink {
  /** The address of its rows. */
  to: string;
  /** All that the tooltip says, for a screen reader. */
  label: string;
  tooltip: ReactNode;
}

interface PointLinksProps {
  label: string;
  points: PointLink[];
  activeIndex?: number;
  onActivate: (index?: number) => void;
  style: CSSProperties;
}

/** A link over each point of a chart. Together they are one tab stop, and arrows move among them. */
export function PointLinks({ label, points, activeIndex, onActivate, style }: PointLinksProps) {
  const { direction } = useLanguage();
  const [lastFocused, setLastFocused] = useState(0);
  const tabStop = Math.min(lastFocused, points.length - 1);

  function moveFocus(event: KeyboardEvent<HTMLElement>) {
    const rightwards = direction === 'rtl' ? -1 : 1;
    const targets: Partial<Record<string, number>> = {
      ArrowRight: tabStop + rightwards,
      ArrowLeft: tabStop - rightwards,
      Home: 0,
      End: points.length - 1,
    };
    const target = targets[event.key];
    if (event.key === 'Escape') onActivate(undefined);
    // With Alt, an arrow is the browser's Back or Forward.
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('a')[target]?.focus();
  }

  return (
    <div className={classes.links} style={style} role="group" aria-label={label}>
      {points.map((point, index) => (
        <Link
          key={point.to}
          to={point.to}
          className={classes.link}
          aria-label={point.label}
          tabIndex={index === tabStop ? 0 : -1}
          data-active={index === activeIndex || undefined}
          onPointerEnter={() => onActivate(index)}
          onPointerLeave={() => onActivate(undefined)}
          onFocus={() => {
            setLastFocused(index);
            onActivate(index);
          }}
          onBlur={() => onActivate(undefined)}
          onKeyDown={moveFocus}
        >
          {index === activeIndex && (
            <div className={classes.tooltip} data-late={index > points.length / 2 || undefined}>
              {point.tooltip}
            </div>
          )}
        </Link>
      ))}
    </div>
  );
}
