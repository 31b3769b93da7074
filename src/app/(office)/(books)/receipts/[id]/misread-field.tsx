import type { ReactNode } from "react";
import { CheckField } from "../../components/fields";
import type { NoteFormProps } from "./lines";

/** Asked only of a note that goodsin posted by itself. */
export function MisreadField({ note }: Pick<NoteFormProps, "note">): ReactNode {
  return (
    note.entries[0].by === null && (
      <CheckField
        name="isMisread"
        label="goodsin misread this note"
        description="It was posted automatically. Tick this, and it counts among the misreadings shown on Home."
      />
    )
  );
}
