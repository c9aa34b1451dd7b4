// Times the page's judging of wrong dice programs, with each runtime's download from loopback.
// Usage: CHROMIUM=PATH node web/bench/judging.js SOURCE..., after scripts/page --build
import { startSite } from "../tests/site.js";

const site = await startSite();
for (const source of process.argv.slice(2))
  await site.withPage("#test?set=dice", async (page) => {
    page.setDefaultTimeout(0);
    await page.locator("input[type=file]").setInputFiles(source);
    await page.getByText("needs a download").waitFor();
    const began = performance.now();
    const seconds = () => ((performance.now() - began) / 1000).toFixed(1);
    await page.getByRole("button", { name: "Judge it" }).click();
    await page.locator("pre.case").waitFor();
    const first = seconds();
    await page.locator(".judging").waitFor({ state: "detached" });
    console.log(`${source}: first failure in ${first} s, whole report in ${seconds()} s`);
    console.log(await page.locator(".mistakes p").allInnerTexts());
  });
await site.stop();
