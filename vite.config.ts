import { fileURLToPath } from "node:url";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), reactRouter()],
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  environments: {
    ssr: {
      build: { rollupOptions: { input: "./server/cli.ts" } },
      // Packages made of hundreds of small modules start several times faster bundled.
      resolve: {
        noExternal:
          command === "build"
            ? ["lucide-react", /better-auth/, "better-call", "kysely", "zod"]
            : [],
      },
    },
  },
}));
