import { expectAccessible, PHONE, test } from './helpers';
import { umpireWorkedTurn } from './umpire';

test.use({ viewport: PHONE, hasTouch: true });

test("the umpire settles the worked turn's shooting and fight with its dice", async ({ page }) => {
  await umpireWorkedTurn(page, () => page.reload().then(() => page), expectAccessible);
});
