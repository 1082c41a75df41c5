// Playing the Smile Game with the clock stopped.

import { type Page, expect } from "@playwright/test";
import { button, step } from "./fixtures";

declare global {
  interface Window {
    /** The stand-in for the device's voice: what it has said, and a way to end a held line. */
    voice?: { said: string[]; holds: boolean; finish: () => void };
  }
}

export const scene = (page: Page) => page.locator(".smile-scene");
export const subtitle = (page: Page) => page.locator(".smile-subtitle");
export const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

/** Lets time pass until something matches the selector. */
export async function passUntil(page: Page, selector: string) {
  await page.evaluate(async (selector) => {
    for (let count = 0; !document.querySelector(selector); count += 1) {
      if (count > 400) throw new Error(`${selector} never came`);
      window.stepTime?.(500, 500);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, selector);
}

export const reach = (page: Page, phase: string) => passUntil(page, `[data-phase=${phase}]`);

export async function type(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

export async function arrive(page: Page, who: string, name: string) {
  await button(page, `Visit ${who}`).click();
  await reach(page, "naming");
  await type(page, name);
}

export async function beginRound(page: Page) {
  await button(page, "Let's play").click();
  await reach(page, "round");
}

/** Uses these attacks in turn until the round is over. */
export async function attackWith(page: Page, attacks: string[]) {
  for (let count = 0; (await scene(page).getAttribute("data-phase")) === "round"; count += 1) {
    expect(count).toBeLessThan(40);
    await button(page, attacks[count % attacks.length] ?? "").click();
    await step(page, 3000, 500);
  }
}

/** Gives the page a voice, which the test machine lacks. It ends each line at once, unless it `holds`. */
export async function lendVoice(page: Page) {
  await page.addInitScript(() => {
    const voice = { said: [] as string[], holds: false, finish: (): void => undefined };
    window.voice = voice;
    class Utterance {
      onstart?: () => void;
      onend?: () => void;
      constructor(readonly text: string) {}
    }
    const synthesis = {
      getVoices: () => [{ localService: true, lang: "en-GB" }],
      cancel: () => undefined,
      speak(line: Utterance) {
        voice.said.push(line.text);
        voice.finish = () => line.onend?.();
        line.onstart?.();
        if (!voice.holds) voice.finish();
      },
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    Object.defineProperty(window, "SpeechSynthesisUtterance", { value: Utterance });
  });
}
