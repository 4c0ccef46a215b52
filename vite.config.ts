import { fileURLToPath } from "node:url";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

/**
 * Left alone, the bundler makes a file of every shared message and icon, and a page asks for eighty.
 * Each group takes what its modules import too, unless an earlier group has.
 */
const chunkGroups = [
  { name: "react", test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  { name: "frame", test: /app[\\/](root|routes[\\/]site[\\/][\w-]+)\.tsx?$/ },
  {
    name: "catalogue",
    test: /app[\\/]features[\\/]catalogue[\\/](courses[\\/])?components[\\/]/,
    minShareCount: 3,
  },
  {
    name: "showcase",
    test: /app[\\/]ui[\\/](accordion|carousel|counter|rating-line|tick-list)\.tsx$/,
  },
];

/** Packages made of hundreds of small modules start several times faster bundled. */
const bundledIntoServer = ["lucide-react", /better-auth/, "better-call", "kysely", "zod"];

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), reactRouter()],
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  // Named in advance, as finding one later reloads the page in the middle of developing.
  optimizeDeps: {
    noDiscovery: true,
    include: ["lucide-react", "@tiptap/react", "@tiptap/starter-kit", "@tiptap/extension-table"],
  },
  environments: {
    client: { build: { rollupOptions: { output: { codeSplitting: { groups: chunkGroups } } } } },
    ssr: {
      build: { rollupOptions: { input: "./server/cli.ts" } },
      resolve: { noExternal: command === "build" ? bundledIntoServer : [] },
    },
  },
}));
