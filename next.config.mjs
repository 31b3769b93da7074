/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // `npm run lint` checks the types once, for the app and the command together.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // The traces list what to copy for a standalone server. goodsin ships none, and tracing libraries is slow.
  outputFileTracingExcludes: { "next-server": ["**/node_modules/**"] },
  experimental: {
    // For `forbidden()`, which answers 403.
    authInterrupts: true,
    optimizePackageImports: ["@mantine/core", "@mantine/hooks", "@mantine/charts"],
  },
  // Server libraries load from node_modules: bundling them is slow, and breaks jschardet.
  serverExternalPackages: [
    "@cantoo/pdf-lib",
    "@napi-rs/canvas",
    "file-type",
    "fs-native-extensions",
    "iconv-lite",
    "imapflow",
    "jschardet",
    "nodemailer",
    "onnxruntime-node",
    "pdfjs-dist",
    "pino",
    "postal-mime",
    "rate-limiter-flexible",
    "sharp",
    "tinypool",
    "undici",
    "write-excel-file",
  ],
};

export default config;
