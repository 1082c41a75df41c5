import { PHONE, type Report, checkIn, enrol, listen, replies, wakeOn } from "./coach";
import { button, keepPicture, step, test } from "./fixtures";

test.use({ viewport: PHONE, deviceScaleFactor: 1.25, serviceWorkers: "block" });

test("the coach, on three phones", async ({ page, context }) => {
  const days: Report[] = [
    ["2", "About right", "All right", 52],
    ["2", "About right", "All right", 55],
    ["1", "Hard", "A slog", 48],
    ["2", "Hard", "All right", 58],
    ["2", "Hard", "All right", 61],
  ];
  await enrol(page, "Sam");
  for (const [index, report] of days.entries()) {
    await checkIn(page, report);
    await listen(page, 0);
    await wakeOn(page, index + 2);
  }
  for (const name of ["4", "Hard", "All right"]) await button(page, name).click();
  await page.evaluate(() => scrollTo(0, 100));
  const shots = [await page.screenshot()];
  await button(page, "Tell Maria and John").click();
  while ((await page.getByRole("img", { name: /usual/ }).count()) === 0) {
    if ((await replies(page).count()) > 0) await replies(page).first().click();
    await step(page, 1000);
  }
  await step(page, 1200);
  shots.push(await page.screenshot());
  await listen(page, 0);
  await button(page, "Progress").click();
  shots.push(await page.screenshot());

  const sheet = await context.newPage();
  await sheet.setViewportSize({ width: 1260, height: 840 });
  const images = shots.map(
    (shot) =>
      `<img width="390" style="border-radius:20px" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  await sheet.setContent(
    `<body style="margin:0;padding:20px;display:flex;gap:25px;background:#54427f">${images.join("")}`,
  );
  await keepPicture(sheet.locator("body"), "coach");
});
