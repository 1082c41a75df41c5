import { button, keepPicture, step } from "./fixtures";
import { expectTitle, fillIn, test } from "./study-lab";

test("a study", async ({ page, lab, browser }) => {
  const shots: string[] = [];
  const shoot = async () => shots.push((await page.screenshot()).toString("base64"));
  await page.setViewportSize({ width: 390, height: 720 });
  await lab.serve("bridge", { '"atomic"': '"staged"', '"mistimed"': '"staged"' });
  await page.goto(lab.link());
  await expectTitle(page, "Three short scenes");
  await shoot();
  await button(page, "I agree to take part").click();
  await page.getByLabel("How old").fill("30");
  await fillIn(page, "About you");
  await button(page, "Play").click();
  await step(page, 3400, 200);
  await shoot();
  await step(page, 30_000, 1000);
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: "4" }).first().check();
  await shoot();

  const sheet = await browser.newPage();
  const pictures = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join("");
  await sheet.setContent(`<div style="display: inline-flex; gap: 12px">${pictures}</div>`);
  await keepPicture(sheet.locator("div"), "study");
});
