/** A count with its English noun, such as "1 error" or "2 errors". */
export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
