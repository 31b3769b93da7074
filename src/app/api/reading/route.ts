import { route } from "@/app/http/handler";
import { served } from "@/lib/served";

/** Apart from the overview, since on a first start it waits for the models to download. */
export const GET = route("office", async () => ({ weakness: await served().reader.weakness() }));
