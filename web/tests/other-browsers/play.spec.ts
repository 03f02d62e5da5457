import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Builder, By, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { Server } from '../server';
import { StaticHost } from '../static-host';

const BROWSERS = {
  Firefox: ['geckodriver', { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } }],
  WebKit: ['WebKitWebDriver', { browserName: 'MiniBrowser' }],
};
const HOSTS = { 'on the site': () => new StaticHost('/club/'), 'through the server': () => new Server() };
const ANSWERS = '.foot .is-primary, [data-order=hold-all], .splits .best, .boxed .is-primary, [data-order=fight]';
const PATIENCE = { timeout: 60_000 };

const textOf = (driver, css) =>
  driver.executeScript((css) => [...document.querySelectorAll(css)].map((it) => it.textContent).join(), css);

/** Tells whether there was such a button to press. */
async function press(driver, locator) {
  const [button] = await driver.findElements(locator);
  if (!button || (await driver.findElements(By.css('[aria-busy=true]'))).length) return false;
  // Any other key ends a gesture, so that this is not taken for the tail of a double click.
  await driver.actions().keyDown(Key.CONTROL).keyUp(Key.CONTROL).perform();
  return button.click().then(
    () => true,
    () => false,
  );
}

const named = (start) => By.xpath(`//button[starts-with(normalize-space(), "${start}")]`);

async function start(driver, url, kind, scenario) {
  await driver.get(`${url}#/new/${kind}?scenario=${scenario}`);
  await expect.poll(() => press(driver, named(`Start the ${kind}`)), PATIENCE).toBe(true);
  await expect.poll(() => textOf(driver, '[data-testid=prompt]'), PATIENCE).not.toBe('');
}

/** The captain moves after each order is answered, so only live updates can bring the next question. */
async function playUntil(driver, css, wanted, locators) {
  const move = async () => {
    const text = await textOf(driver, css);
    if (!wanted.test(text)) for (const locator of locators) if (await press(driver, locator)) break;
    return text;
  };
  await expect.poll(move, { timeout: 240_000, intervals: [50] }).toMatch(wanted);
}

for (const [browser, [program, capabilities]] of Object.entries(BROWSERS)) {
  for (const [where, hostOf] of Object.entries(HOSTS)) {
    test(`a battle and a campaign month are played in ${browser}, ${where}`, async () => {
      const [host, port] = [await hostOf().start(), await findFreePort()];
      const service = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
      let driver;
      try {
        await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass(PATIENCE);
        driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
        await driver.manage().window().setRect({ width: 1280, height: 900 });
        await driver.get(host.url);
        await driver.executeScript(() => localStorage.setItem('michaelmas.pace', '"instant"'));
        await driver.navigate().refresh();

        await start(driver, host.url, 'battle', 'example-turn');
        await playUntil(driver, 'dialog h2', /Victory|Defeat|A draw/, [By.css(ANSWERS)]);

        await start(driver, host.url, 'campaign', 'pay-day');
        const calendar = '[aria-label="The calendar"] :is(h2, h3)';
        const ends = ['[data-coach=meant]', 'dialog .is-primary', '[data-coach=end]'].map((css) => By.css(css));
        await playUntil(driver, calendar, /May 1250/, ends);
        await driver.navigate().refresh();
        await expect.poll(() => textOf(driver, calendar), PATIENCE).toContain('May 1250');
      } finally {
        if (driver) writeFileSync(test.info().outputPath('last.png'), await driver.takeScreenshot(), 'base64');
        await driver?.quit();
        service.kill();
        await host.remove();
      }
    });
  }
}
