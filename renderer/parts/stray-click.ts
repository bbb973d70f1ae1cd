let firstLabel = '';

/** Whether it is the rest of a double click, and has landed on the page that the first one opened. */
export function isStrayClick({ detail }: MouseEvent, label: string): boolean {
  if (detail < 2) firstLabel = label;
  return label !== firstLabel;
}
