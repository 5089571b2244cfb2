export const SIZE = 96;

/** Twice as wide as high, so that 200 fit on a screen of 1920 × 1080. */
export const columnsFor = (count) => Math.ceil(Math.sqrt(2 * count));

export const placeOf = (i, count) => ({
  x: (i % columnsFor(count)) * SIZE,
  y: Math.floor(i / columnsFor(count)) * SIZE,
});

export const extentOf = (count) => ({
  width: columnsFor(count) * SIZE,
  height: placeOf(count - 1, count).y + SIZE,
});
