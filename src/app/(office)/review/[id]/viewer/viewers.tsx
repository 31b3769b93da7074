import { Button } from "@mantine/core";
import { upperFirst } from "@mantine/hooks";
import { IconFileOff, IconLayoutGrid } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { EmptyState } from "@/app/components/states";
import { isOpen } from "@/lib/dn-pipeline/pure";
import { openFindings } from "../findings/selectors";
import { useDesk, useDocument } from "../state/context";
import { useObservable } from "../state/observable";
import { Viewer } from "./viewer";
import classes from "./viewer.module.css";
import { wordsFor } from "../state/view-kinds";

/** The note's pages, and beside them the pages of the posted note that it duplicates. */
export function Viewers(): ReactNode {
  const { activeField, openDialog } = useDesk();
  const { field } = useObservable(activeField);
  const state = useDocument();
  const { pageImages, repeat, batch } = state.view;
  const { noun, posted } = wordsFor(state.view);
  const postedPageImages = repeat?.pageImages ?? [];
  const source = [batch.title, batch.senderName && `from ${batch.senderName}`].filter(Boolean).join(" ");

  return (
    <div className={classes.viewers} data-landscape={(pageImages[0]?.aspect ?? 0) > 1 || undefined}>
      {pageImages.length === 0 ? (
        <div className={classes.noPages}>
          <EmptyState title={`This ${noun} has no paper`} icon={<IconFileOff />}>
            {batch.channel === "keyed" && `${batch.senderName} keyed it: ${batch.origin.detail}`}
          </EmptyState>
        </div>
      ) : (
        <Viewer
          name={`This ${noun}'s pages`}
          caption={
            postedPageImages.length > 0 ? (
              <b>This copy</b>
            ) : field ? (
              `Click a word to fill “${field.label}”`
            ) : (
              source
            )
          }
          pageImages={pageImages}
          doubts={openFindings(state).flatMap(({ region, repeats }) => (region && !repeats ? region : []))}
        >
          {isOpen(state.view) && postedPageImages.length === 0 && (
            <Button
              size="compact-sm"
              h={28}
              fw={500}
              variant="default"
              leftSection={<IconLayoutGrid size={16} aria-hidden />}
              onClick={() => openDialog({ name: "pages" })}
            >
              Pages
            </Button>
          )}
        </Viewer>
      )}
      {postedPageImages.length > 0 && (
        <Viewer
          name={`The ${posted} ${noun}'s pages`}
          caption={<b>{upperFirst(posted)}</b>}
          pageImages={postedPageImages}
        />
      )}
    </div>
  );
}
