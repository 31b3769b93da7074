import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";

/** Each layer, with the layers above it that it may not import. */
const LAYERS = {
  store: ["people", "ledger", "dn-pipeline", "channels"],
  people: ["ledger", "dn-pipeline", "channels"],
  ledger: ["dn-pipeline", "channels"],
  "dn-pipeline": ["channels"],
  channels: [],
};

const config = [
  { ignores: [".next/", "dist/", "public/", "data/", "try/", "next-env.d.ts"] },
  ...nextVitals,
  ...nextTypescript,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // Page pictures need the user's cookie, which Next.js's image optimiser does not pass on.
      "@next/next/no-img-element": "off",
    },
  },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts", "migrations/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  ...Object.entries(LAYERS).map(([layer, above]) => ({
    files: [`src/lib/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: ["next", "next/*", "@/app/*", ...above.map((name) => `@/lib/${name}/*`)] },
      ],
    },
  })),
];

export default config;
