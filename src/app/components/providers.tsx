"use client";

import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { useEffect, type ReactNode } from "react";
import { SWRConfig } from "swr";
import { api } from "../http/api";
import { cssVariables, theme } from "./theme";

/** Only a notification itself takes clicks, so that one can also let them through. */
const NOTIFICATION_STYLES = {
  root: { pointerEvents: "none" },
  notification: { pointerEvents: "auto" },
} as const;

export function Providers({ children }: { children: ReactNode }): ReactNode {
  // `data-ready` tells browser tests and benchmarks that the page has hydrated.
  useEffect(() => void document.documentElement.toggleAttribute("data-ready", true), []);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
      <Notifications
        position="bottom-left"
        limit={3}
        notificationMaxHeight="80vh"
        styles={NOTIFICATION_STYLES}
      />
      <SWRConfig value={{ fetcher: (path: string) => api(path), errorRetryInterval: 1000 }}>
        {children}
      </SWRConfig>
    </MantineProvider>
  );
}
