import { directionOf, parseProse, type Language, type ProseBlock } from '@tajir/domain';
import classes from './prose.module.css';

function Block({ block }: { block: ProseBlock }) {
  if (block.kind !== 'list') {
    return block.kind === 'heading' ? <h2>{block.text}</h2> : <p>{block.text}</p>;
  }
  return (
    <ul>
      {block.items.map((item, place) => (
        <li key={place}>{item}</li>
      ))}
    </ul>
  );
}

interface ProseProps {
  /** Plain text, as `parseProse` reads it. */
  text: string;
  /** The text's own, which may not be the screen's. */
  language: Language;
}

/** A long text, set for reading. */
export function Prose({ text, language }: ProseProps) {
  return (
    <div className={classes.prose} lang={language} dir={directionOf(language)}>
      {parseProse(text).map((block, place) => (
        <Block key={place} block={block} />
      ))}
    </div>
  );
}
