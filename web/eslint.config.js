import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["**/dist"] },
  js.configs.recommended,
  { files: ["**/*.js"], rules: { "no-undef": "off" } }, // Tests mix Node's names with the page's.
  {
    files: ["**/src/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "max-lines-per-function": ["error", 70],
      "no-restricted-syntax": [
        "error",
        { selector: "[name=/innerHTML|outerHTML/i]", message: "Users' text must stay text." },
      ],
    },
  },
);
