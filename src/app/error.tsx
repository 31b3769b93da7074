"use client";

import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { DocumentTitle } from "./components/document-title";
import { CardPage } from "./components/card-page";

/**
 * The root error boundary: the layout itself failed, which nearly always means that the store is unreachable.
 */
export default function Unavailable(): ReactNode {
  return (
    <CardPage
      title="goodsin cannot answer just now"
      description="It may be restarting. Nothing that was saved is lost. Try again in a moment, and tell an administrator if it keeps happening."
    >
      <Button onClick={() => location.reload()}>Try again</Button>
      <DocumentTitle title="Unavailable" />
    </CardPage>
  );
}
