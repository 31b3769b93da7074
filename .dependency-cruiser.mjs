/** Each layer of `src/lib`, with the layers that it may import. */
const LAYERS = {
  store: [],
  people: ["store"],
  ledger: ["store"],
  "dn-pipeline": ["ledger", "people", "store"],
  channels: ["dn-pipeline", "ledger", "people", "store"],
  queries: ["dn-pipeline", "ledger", "people", "store"],
};

/** The pipeline's folders that every kind of document shares, with the folders that each may import. */
const SHARED_STAGES = {
  model: [],
  layout: ["model"],
  extract: ["layout", "model"],
  check: ["model"],
};

const PIPELINE = "^src/lib/dn-pipeline/";
const IN_A_LAYER = "^src/lib/[^/]+/";
const PUBLIC_FACE = "^src/lib/[^/]+/(index|pure)\\.ts$";

const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** Refuses any import from the folder into one beside it that is not listed. */
const onlyImports = (parent, [folder, allowed]) =>
  rule(
    `imports-of-${folder}`,
    { path: `${parent}${folder}/` },
    { path: `${parent}[^/]+/`, pathNot: `${parent}(${[folder, ...allowed].join("|")})/` },
  );

const config = {
  forbidden: [
    rule("no-cycle", {}, { circular: true }),
    rule("library-knows-no-app", { path: "^src/lib/" }, { path: "^(src/app|scripts|node_modules/next)/" }),
    ...Object.entries(LAYERS).map((layer) => onlyImports("^src/lib/", layer)),
    ...Object.entries(SHARED_STAGES).map((stage) => onlyImports(PIPELINE, stage)),
    rule(
      "stages-know-no-kind",
      { path: `${PIPELINE}(intake|read|assemble|promote|runner)/` },
      { path: `${PIPELINE}kinds/[^/]+/` },
    ),
    rule(
      "layer-by-its-public-face",
      { path: `^(src/lib/[^/]+)/` },
      { path: IN_A_LAYER, pathNot: [PUBLIC_FACE, "^$1/"] },
    ),
    rule(
      "library-by-its-public-faces",
      // The benchmarks and the scorer measure single stages, as the tests do.
      { pathNot: [IN_A_LAYER, "^scripts/(benchmarks|score)/", "^test/"] },
      { path: IN_A_LAYER, pathNot: PUBLIC_FACE },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^dist/" },
    tsConfig: { fileName: "tsconfig.json" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};

export default config;
