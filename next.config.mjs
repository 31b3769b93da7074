/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // `npm run lint` checks the types once, for the app and the command together.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  experimental: {
    // For `forbidden()`, which answers 403.
    authInterrupts: true,
    optimizePackageImports: ["@mantine/core", "@mantine/hooks", "@mantine/charts"],
  },
  serverExternalPackages: [
    "@napi-rs/canvas",
    "fs-native-extensions",
    "imapflow",
    "onnxruntime-node",
    "pdfjs-dist",
    "pino",
    "sharp",
    "tesseract.js",
    "tinypool",
  ],
};

export default config;
