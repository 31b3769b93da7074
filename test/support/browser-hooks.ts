/** Runs before each browser test file, as store-hooks.ts does. */
import { afterEach } from "vitest";
import { releasePages } from "./browser";

afterEach(releasePages);
