//! Play for people: the board in text, the question, the choices and the log.

mod battle;
mod campaign;
mod canvas;
mod help;

use std::io::{self, IsTerminal};
use std::ops::Range;
use std::path::Path;

use michaelmas_campaign::{CHRONICLE_QUESTION, Month};
use michaelmas_game::{Awaiting, Refusal, Side, Words, near};
use michaelmas_host::{AnyGame, Picture};
use miette::IntoDiagnostic;

use super::input::{Keyboard, Pipe};
use super::keeper::{Keeper, unused_name};
use super::{hint, log_line};
use crate::output::{note, say, wrapped};

/// How much of the log is shown when a game is taken up, and by a bare `log`.
const RECENT: usize = 25;

enum Input {
    Keyboard(Box<Keyboard>),
    Pipe(Pipe),
}

struct Terminal<'a> {
    table: &'a mut dyn AnyGame,
    keeper: &'a mut Keeper,
    input: Input,
    /// How much of the log has been shown.
    shown: usize,
    /// The turn for which the board was last drawn.
    drawn: Option<Turn>,
}

/// The board is drawn again when this changes.
#[derive(PartialEq)]
struct Turn {
    month: Option<(u8, Month)>,
    /// The battle's name, the round, the side, and whether it is over.
    battle: Option<(String, u8, String, bool)>,
}

impl Turn {
    fn of(picture: &Picture) -> Turn {
        Turn {
            month: picture.campaign.as_ref().map(|scene| (scene.year, scene.month)),
            battle: picture
                .battle
                .as_ref()
                .map(|it| (it.name.clone(), it.round, it.active.clone(), it.result.is_some())),
        }
    }
}

pub(super) fn play(table: &mut dyn AnyGame, keeper: &mut Keeper) -> miette::Result<()> {
    let input =
        if io::stdin().is_terminal() { Input::Keyboard(Box::new(Keyboard::new()?)) } else { Input::Pipe(Pipe::new()) };
    say(format!("{}\nType help for the orders, or hint for advice. Tab completes.", table.head().title))?;
    let shown = if table.step() == 0 { 0 } else { table.log_length().saturating_sub(RECENT) };
    let mut terminal = Terminal { table, keeper, input, shown, drawn: None };
    let mut is_news = true;
    loop {
        if is_news {
            terminal.show_news(!matches!(&terminal.input, Input::Pipe(pipe) if pipe.has_more()))?;
        }
        if terminal.table.awaiting() == Awaiting::Over || terminal.table.at_keyboard().is_none() {
            if let Some(file) = terminal.keeper.file().filter(|_| terminal.table.at_keyboard().is_some()) {
                say(format!("See where it was won and lost with: michaelmas review {}", file.display()))?;
            }
            return Ok(());
        }
        let line = match &mut terminal.input {
            Input::Keyboard(keyboard) => keyboard.line(help::completions(terminal.table))?,
            Input::Pipe(pipe) => {
                pipe.line()?.map(|line| say(format!("> {}", line.trim())).map(|()| line)).transpose()?
            }
        };
        match line.filter(|line| !Words::new(line).eq(["quit"]) && !Words::new(line).eq(["exit"])) {
            Some(line) => is_news = terminal.take(&line)?,
            None if matches!(terminal.input, Input::Keyboard(_)) => return terminal.leave(),
            None => return Ok(()),
        }
    }
}

impl Terminal<'_> {
    /// People who share a screen see only what is public, unless one asks a question.
    fn onlooker(&self) -> Option<Side> {
        self.table.at_keyboard().filter(|_| self.table.humans().count() == 1)
    }

    fn show_news(&mut self, should_save: bool) -> miette::Result<()> {
        self.table.play_bots().into_diagnostic()?;
        if should_save && let Err(error) = self.keeper.keep(self.table) {
            note(format!("warning: {error}; type save FILE to keep the game elsewhere"));
        }
        let picture = self.table.picture(self.onlooker());
        self.show_years_ended(&picture)?;
        self.show_log(self.shown..usize::MAX)?;
        self.shown = self.table.log_length();
        let turn = Some(Turn::of(&picture));
        if self.drawn != turn {
            say(format!("\n{}", self.board(&picture)))?;
            self.drawn = turn;
        }
        let house = self.table.at_keyboard().map(|side| &self.table.sides()[side.index()].id);
        let on_the_map = picture.campaign.as_ref().filter(|_| picture.battle.is_none());
        if let Some(warning) = on_the_map.zip(house).and_then(|(scene, house)| campaign::warning(scene, house)) {
            say(format!("\n{warning}"))?;
        }
        let reply = self.table.reply(self.table.at_keyboard(), self.shown);
        say(format!("\n{}", reply.prompt))?;
        match &reply.result {
            Some(ending) => say(help::luck(&reply, ending)),
            None => say(help::choices(&reply)),
        }
    }

    fn board(&self, picture: &Picture) -> String {
        let map = || Some(campaign::draw(picture.campaign.as_ref()?, &self.table.atlas()?));
        picture.battle.as_ref().map(battle::draw).or_else(map).unwrap_or_default()
    }

    /// The rest of the log of each year that has just ended, and then its chronicle.
    fn show_years_ended(&mut self, picture: &Picture) -> miette::Result<()> {
        let year_drawn = self.drawn.as_ref().and_then(|turn| turn.month).map(|(year, _)| year);
        if picture.campaign.as_ref().map(|scene| scene.year) == year_drawn && self.table.outcome().is_none() {
            return Ok(());
        }
        for year in self.table.chronicle().unwrap_or_default() {
            if year.after >= self.shown {
                self.show_log(self.shown..year.after)?;
                self.shown = year.after;
                say(format!("\nThe chronicle of {}", wrapped(&year.text())))?;
                say("")?;
            }
        }
        Ok(())
    }

    fn show_log(&self, numbers: Range<usize>) -> miette::Result<()> {
        let entries = self.table.log(self.onlooker(), numbers);
        entries.iter().try_for_each(|entry| say(format!("  {}", log_line(entry))))
    }

    /// Acts on one line, and says whether the game moved on.
    fn take(&mut self, line: &str) -> miette::Result<bool> {
        let mut words = Words::new(line);
        let Some(first) = words.next() else { return Ok(false) };
        let answer = match first.as_str() {
            "help" | "?" => help::help(self.table, words.next().as_deref()),
            "board" | "map" => Ok(self.board(&self.table.picture(self.table.at_keyboard()))),
            "legal" => Ok(self.table.reply(self.table.at_keyboard(), usize::MAX).legal.join("\n")),
            "hint" => hint(self.table, None).map(|it| format!("The marshal would play: {}\n{}", it.order, it.why)),
            "log" => match words.peek().map_or(Ok(RECENT), |_| words.number("the length")) {
                Ok(length) => return self.show_log(self.shown.saturating_sub(length)..usize::MAX).map(|()| false),
                Err(refusal) => Err(refusal),
            },
            "save" => self.save(words.rest().trim()),
            _ => match self.table.consult(self.table.at_keyboard(), line) {
                Some(answer) if first == CHRONICLE_QUESTION.word() => answer.map(|text| wrapped(&text)),
                Some(answer) => answer,
                None => return self.order(&first, line),
            },
        };
        say(answer.unwrap_or_else(|refusal| format!("Refused: {refusal}"))).map(|()| false)
    }

    fn order(&mut self, first: &str, line: &str) -> miette::Result<bool> {
        if !self.is_meant(line)? {
            return say("  Not done.").map(|()| false);
        }
        let known = help::first_words(self.table);
        let given = match known.contains(&first) {
            true => self.table.give_typed(line),
            false => Err(Refusal::new(near::unknown("order", first, known.iter().copied()))),
        };
        if let Err(refusal) = given {
            return say(format!("Refused: {refusal}")).map(|()| false);
        }
        if first == "undo" {
            self.shown = self.table.log_length();
            say("  Taken back.")?;
        }
        Ok(true)
    }

    /// Warns of what an order gives up or risks. A person is asked whether he means it; a script is not.
    fn is_meant(&mut self, line: &str) -> miette::Result<bool> {
        let warnings = self.table.at_keyboard().map(|side| self.table.warnings(side, line)).unwrap_or_default();
        warnings.iter().try_for_each(|warning| say(format!("! {warning}")))?;
        match &mut self.input {
            Input::Keyboard(keyboard) if !warnings.is_empty() => keyboard.agrees("Do you mean it? (yes or no) "),
            Input::Keyboard(_) | Input::Pipe(_) => Ok(true),
        }
    }

    fn save(&mut self, file: &str) -> Result<String, Refusal> {
        let file = if file.is_empty() { self.keeper.file().map(Path::to_owned) } else { Some(file.into()) };
        let file = file.ok_or_else(|| Refusal::new("name the file: save my-game.json"))?;
        self.keeper.move_to(&file, self.table).map_err(|error| Refusal::new(error.to_string()))?;
        Ok(format!("The game is kept in {}, after every order.", file.display()))
    }

    /// A person who leaves in the middle keeps the game, even without having asked.
    fn leave(&mut self) -> miette::Result<()> {
        if self.keeper.file().is_none() && self.table.step() > 0 {
            let file = unused_name(Path::new(&format!("michaelmas-{}", near::id_of(&self.table.head().title))), "json");
            self.keeper.move_to(&file, self.table)?;
        }
        if let Some(file) = self.keeper.file() {
            note(format!("To go on: michaelmas play --resume {}", file.display()));
        }
        Ok(())
    }
}
