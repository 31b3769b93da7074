import { format, setDate, subMonths } from "date-fns";

const lastMonthOn = (day) => setDate(subMonths(new Date(), 1), day);

/** A day of last month, which has ended and so can be closed. `pattern` is date-fns's. */
export const lastMonth = (day = 1, pattern = "yyyy-MM-dd") => format(lastMonthOn(day), pattern);

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** Types into fields, or chooses from lists, by their labels. */
export async function fillIn(within, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = within.getByLabel(label, { exact: true });
    if (await field.evaluate(({ tagName }) => tagName === "SELECT"))
      await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** Opens a dialog by its button, or by a menu's button and its item. */
export async function openDialog(page, button, item?) {
  await press(page, button);
  if (item) await page.getByRole("menuitem", { name: item }).click();
  return page.getByRole("dialog");
}

/** Fills in a dialog's form, sends it, and waits until it has been taken. */
export async function submit(dialog, values = {}) {
  await fillIn(dialog, values);
  await dialog.locator("button[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

/** Waits until the page shows this value under this label. */
export const shows = (page, label, value) =>
  page.locator(`dt:text-is("${label}") + dd`).getByText(value, { exact: true }).waitFor();

/** Waits until one row of the page's tables holds all of these. */
export function hasRow(page, ...texts) {
  return texts.reduce((rows, hasText) => rows.filter({ hasText }), page.getByRole("row")).waitFor();
}
