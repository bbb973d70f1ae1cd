/** The order of a file manager, in which `song2` comes before `song10`. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;
