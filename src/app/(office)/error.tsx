"use client";

import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { DocumentTitle } from "../components/document-title";
import { Page } from "../components/page-body";
import { ErrorAlert } from "../components/states";

const CAUSE = "Nothing that was saved is lost. Try again, and tell an administrator if it keeps happening.";

export default function Failed(): ReactNode {
  return (
    <Page title="Something went wrong" actions={<Button onClick={() => location.reload()}>Try again</Button>}>
      <ErrorAlert title="This page could not be loaded" error={{ message: CAUSE }} />
      <DocumentTitle title="Something went wrong" />
    </Page>
  );
}
