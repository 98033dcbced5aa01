// `.ci/run` runs this from the project's root, on every script but the older ones that are named here.
import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      "assets/web/{device,downloads,mirror,page,service-worker,sound,start,worker}.js",
      "tests/browser/{chromium,server,site}.js",
      "tests/browser/{accessibility,budget,coach,contest,device,firefox,languages,learned,online,play,release,saving,webkit}.test.js",
    ],
  },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
