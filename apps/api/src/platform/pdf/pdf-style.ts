// Measures are in points.

export const A4_LANDSCAPE = { width: 841.89, height: 595.28 };
export const MARGIN = 36;

export const FONTS = { regular: 'Vazirmatn', strong: 'Vazirmatn-SemiBold' };

export const INK = '#1a1f2b';
export const DIMMED = '#5b6472';
export const RULE = '#dfe3e8';
export const SHADE = '#f3f5f7';
