import { route } from "@/app/http/handler";
import { removeLesson } from "@/lib/dn-pipeline";
import { describeWithdrawal } from "@/lib/queries";
import { served } from "@/lib/served";

export const DELETE = route("office", async ({ person, params }) => {
  const { store, runner } = served();
  const removed = await removeLesson(store, person, params.id);
  runner.wake();
  return describeWithdrawal(store, [removed]);
});
