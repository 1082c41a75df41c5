import { button, keepPicture, open, step, test } from "./fixtures";
import { arrive, beginRound, passUntil } from "./smile";

test("the Smile Game", async ({ page }) => {
  await open(page, "smile?seed=1");
  await arrive(page, "Poppy", "Ana");
  await beginRound(page);
  for (const attack of ["Tragic", "Rabbit"]) {
    await button(page, attack).click();
    await step(page, 2900);
  }
  await passUntil(page, "[data-coming=true]");
  await step(page, 1200);
  await button(page, "Pufferfish").click();
  await page.mouse.move(0, 0);
  await step(page, 500);
  await keepPicture(page.locator(".smile-visit"), "smile-game");
});
