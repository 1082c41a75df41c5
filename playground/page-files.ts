import type { Rolldown } from "vite";

/**
 * The names of the scripts, styles and assets that a page fetches: the site's entry, the modules
 * that the page loads on demand, all that those import, and the fonts.
 */
export function filesOfPage(bundle: Rolldown.OutputBundle, page: string, onDemand: string[]) {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const roots = onDemand.map((module) => {
    const root = chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(module)));
    if (!root) throw new Error(`${page} no longer loads ${module}`);
    return root;
  });
  const names = new Set([
    ...[...chunks.filter((chunk) => chunk.isEntry), ...roots].map((chunk) => chunk.fileName),
    ...Object.keys(bundle).filter((name) => name.endsWith(".woff2")),
  ]);
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    const { importedAssets = [], importedCss = [] } = file.viteMetadata ?? {};
    for (const next of [...file.imports, ...importedAssets, ...importedCss]) names.add(next);
  }
  return [...names];
}
