/** What makes a drawing that faces right face another way. Left is a mirror image, and not upside down. */
export const TURNS = {
  right: { rotation: 0, scaleX: 1 },
  down: { rotation: 90, scaleX: 1 },
  left: { rotation: 0, scaleX: -1 },
  up: { rotation: -90, scaleX: 1 },
};
