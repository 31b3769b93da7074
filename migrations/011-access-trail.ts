import { PEOPLE_ID } from "./004-people";
import { createdAt, required, text, type Step } from "./define";
import { fencedBy, SERVICE } from "./rules";

export const accessTrail: Step = {
  // Who gave or took away whose way in. An entry can be neither changed nor deleted.
  dn_access_events: {
    fields: { actorId: text(), actorName: text(), summary: required(text()), created: createdAt() },
    rules: { read: SERVICE, create: fencedBy(`"${PEOPLE_ID}"`) },
  },
};
