import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";

export default defineConfig({
  srcDir: "site",
  publicDir: "site/public",
  outDir: "dist/site",
  cacheDir: ".astro/cache",
  integrations: [preact()],
  devToolbar: { enabled: false },
  vite: {
    cacheDir: ".astro/vite",
    // `npm run dev` runs the worker beside Astro, on this port.
    server: { proxy: { "^/(v1|oembed)": { target: "http://127.0.0.1:8788", ws: true } } },
  },
});
