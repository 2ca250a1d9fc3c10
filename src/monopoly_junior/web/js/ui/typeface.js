// Names are measured as they are drawn, so nothing is drawn until the typeface has come or failed.

/** If it fails, the system's font is both measured and shown. */
export const loadTypeface = () => document.fonts.load('1em "Fredoka One"').catch(() => []);
