// The package's three modules, each fetched the first time that a page asks for it.

async function started<Module extends { init: () => Promise<void> }>(loading: Promise<Module>) {
  if (!("WebAssembly" in globalThis)) {
    throw new Error("The engine needs WebAssembly, which this browser lacks or has switched off.");
  }
  const module = await loading;
  try {
    await module.init();
  } catch (cause) {
    throw new Error(`The engine did not arrive. Check the connection. (${String(cause)})`, {
      cause,
    });
  }
  return module;
}

/** `World`: the engine with its scenario reader. */
export const loadEngine = () => started(import("camarade"));

/** `Playthrough`, with the bundled games and casts from tables. */
export const loadGames = () => started(import("camarade/games"));

/** `Playthrough`, with Yarn conversations too. */
export const loadYarn = () => started(import("camarade/yarn"));
