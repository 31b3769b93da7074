import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./phone.module.css";

/** What there is to see, above a bar of what there is to do. */
export function Screen({ bar, children }: { bar: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <Stack className={classes.body}>{children}</Stack>
      <Stack className={classes.bar} gap="xs">
        {bar}
      </Stack>
    </>
  );
}
