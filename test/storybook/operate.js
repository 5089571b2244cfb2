const pressing =
  (role, ...keys) =>
  async (page) => {
    await page.getByRole(role).first().focus();
    for (const key of keys) await page.keyboard.press(key);
  };

/** How an operator gives a command with each control. */
const OPERATE = {
  async Button(page, snippet) {
    await page.getByRole('button').click({ delay: snippet.includes(' hold=') ? 1800 : 0 });
    // The delay keeps the second click from counting as half of a double click.
    if (snippet.includes(' confirm='))
      await page.getByRole('button', { name: 'Confirm' }).click({ delay: 600 });
  },
  async Select(page, snippet) {
    if (snippet.includes('dropdown')) await page.getByRole('combobox').click();
    await page.getByText('Hand').click();
  },
  Switch: (page) => page.getByRole('switch').or(page.getByRole('checkbox')).click(),
  Slider: pressing('slider', 'End'),
  Knob: pressing('slider', 'End'),
  Number: pressing('spinbutton', 'ControlOrMeta+a', '7', '0', 'Enter'),
  Entry: pressing('textbox', 'X', 'Enter'),
  async Recipe(page) {
    await page.getByText('Fast').click();
    await page.getByRole('button', { name: 'Review' }).click();
    await page.getByRole('button', { name: 'Send' }).click({ delay: 600 });
  },
  List: (page) => page.getByRole('option', { name: 'Porter' }).click(),
};

/** Gives a command with the control on a page, and resolves to the record of its outcome. */
export async function operate(page, control, snippet) {
  await page.evaluate(() =>
    addEventListener('cgi-command', ({ detail }) => (window.command ??= detail)),
  );
  await OPERATE[control](page, snippet);
  return (await page.waitForFunction(() => window.command)).jsonValue();
}
