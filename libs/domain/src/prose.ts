export type ProseBlock =
  { kind: 'heading' | 'paragraph'; text: string } | { kind: 'list'; items: string[] };

const MARKED_LINE = /^(#+|[-•])\s+(.+)$/;

/**
 * Reads plain text as a document. `# ` starts a heading, `- ` an item of a list, and a blank line
 * ends a paragraph. Nothing else has a meaning.
 */
export function parseProse(source: string): ProseBlock[] {
  const blocks: ProseBlock[] = [];
  let isAfterBlank = false;

  for (const line of source.split(/\r\n|\r|\n/).map((untrimmed) => untrimmed.trim())) {
    const [, mark, text = line] = MARKED_LINE.exec(line) ?? [];
    const last = blocks.at(-1);

    if (mark?.startsWith('#')) blocks.push({ kind: 'heading', text });
    else if (mark && last?.kind === 'list') last.items.push(text);
    else if (mark) blocks.push({ kind: 'list', items: [text] });
    else if (text && last?.kind === 'paragraph' && !isAfterBlank) last.text += `\n${text}`;
    else if (text) blocks.push({ kind: 'paragraph', text });

    isAfterBlank = line === '';
  }
  return blocks;
}
