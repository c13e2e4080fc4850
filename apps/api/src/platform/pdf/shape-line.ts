import { withoutOverrides } from '@tajir/domain';
import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';

const bidi = bidiFactory();

/** They steer the order of a line, and have no shape of their own. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u2066-\u2069]/g;

/** Measures are fractions of the font size. */
export interface PlacedGlyph {
  id: number;
  codePoint: number;
  width: number;
  advance: number;
  xOffset: number;
  yOffset: number;
}

interface Run {
  text: string;
  isRightToLeft: boolean;
}

/** The line's stretches of one direction, from left to right, each with its text in reading order. */
function runsOf(line: string): Run[] {
  const embedding = bidi.getEmbeddingLevels(line);
  const runs: { level: number; indices: number[] }[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const level = embedding.levels[index] ?? 0;
    const run = runs.at(-1);
    if (run?.level === level) run.indices.push(index);
    else runs.push({ level, indices: [index] });
  }

  return runs.map(({ level, indices }) => {
    const isRightToLeft = level % 2 === 1;
    const characters = indices.map((index) => line.charAt(index));
    const inReadingOrder = isRightToLeft
      ? characters.reverse().map((character) => bidi.getMirroredCharacter(character) ?? character)
      : characters;
    return { text: inReadingOrder.join('').replace(DIRECTION_MARKS, ''), isRightToLeft };
  });
}

/** A line of any mix of scripts as glyphs, joined and in the order in which they are drawn. */
export function shapeLine(font: Font, line: string): PlacedGlyph[] {
  const em = font.unitsPerEm;

  return runsOf(withoutOverrides(line)).flatMap(({ text, isRightToLeft }) => {
    // Brackets are mirrored already, so the font must not mirror them back.
    const features = { rtlm: false };
    const direction = isRightToLeft ? 'rtl' : 'ltr';
    const { glyphs, positions } = font.layout(text, features, undefined, undefined, direction);

    return glyphs.map((glyph, index) => ({
      id: glyph.id,
      codePoint: glyph.codePoints[0] ?? 0x20,
      width: glyph.advanceWidth / em,
      advance: (positions?.[index]?.xAdvance ?? 0) / em,
      xOffset: (positions?.[index]?.xOffset ?? 0) / em,
      yOffset: (positions?.[index]?.yOffset ?? 0) / em,
    }));
  });
}
