/** Monday first, each with its number in `HireTerms.weekdays`. */
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"].map(
  (name, at) => ({ name, day: (at + 1) % 7 }),
);
