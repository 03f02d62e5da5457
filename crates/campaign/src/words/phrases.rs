//! Parts of sentences that the log, the prompts and the choices share.

use michaelmas_game::wording::{counted, listed, sentence, thousands};

use crate::rules::{neutrals, rolls, victory};
use crate::{BattleToll, Board, Card, CardId, CardKind, EndedBy, Ending, Gift, Marks, Offer, PersonId, Revenue, Sex};
use crate::{TabletopResult, Task, TaskKind, Terms, Throw};

impl Throw {
    /// "2D6 3 + 4, +2 for the gift: 9, needing 8"
    pub(super) fn told(&self, modifier_for: &str) -> String {
        let thrown: i64 = self.scores.iter().copied().map(i64::from).sum();
        let (modifier, needs) = (i64::from(self.attempt.modifier), self.attempt.needs);
        let scores: Vec<_> = self.scores.iter().map(u8::to_string).collect();
        let mut text = format!("{}D6 {}", if scores.len() == 1 { "" } else { "2" }, scores.join(" + "));
        if modifier != 0 {
            text += &format!(", {modifier:+} {modifier_for}");
        }
        if modifier != 0 || scores.len() > 1 {
            text += &format!(": {}", thrown + modifier);
        }
        text += &format!(", needing {needs}");
        if !self.won && thrown + modifier >= needs.into() {
            text += &format!("; but a throw of {} or less always fails", self.attempt.always_fails);
        }
        text
    }
}

impl Revenue {
    /// "2,000 marks, 30 knights and 400 mercenaries"
    pub fn told(self) -> String {
        let hire = format!("{} mercenaries", thousands(self.hire));
        let parts = [
            (self.income != Marks::ZERO).then(|| format!("{} marks", self.income)),
            (self.levy > 0).then(|| counted(self.levy, "knight")),
            (self.hire > 0).then_some(hire),
        ];
        if self == Revenue::default() { "nothing".into() } else { listed(parts.into_iter().flatten()) }
    }
}

impl Task {
    /// As it reads after "to".
    pub fn told(self, board: &Board) -> String {
        if let Some(months) = victory::months_needed(board, self.kind) {
            return format!("keep {} for {}", super::tasks::numbers(board, self), counted(months, "month"));
        }
        let needs = thousands(self.needs);
        match self.kind {
            TaskKind::Crown => "have one of the family elected and crowned king".into(),
            TaskKind::Wealth => format!("amass {needs} marks"),
            TaskKind::Army => format!("have {needs} men in the field at once"),
            TaskKind::Allies => format!("win {needs} permanent allies"),
            TaskKind::Fortresses => format!("hold {needs} fortresses, allies' seats included"),
        }
    }
}

pub(crate) fn names(board: &Board, people: &[PersonId]) -> String {
    listed(people.iter().map(|&person| board.person_name(person)))
}

/// What an opportunity takes and gives.
pub(crate) fn terms(board: &Board, card: CardId) -> String {
    let (Card { kind, ally, brings, .. }, rules) = (&board.setup[card], board.rules());
    let (takes, term) = match *kind {
        CardKind::Marriage { seeks, dowry, .. } => {
            let who = if seeks == Sex::Prince { "prince" } else { "princess" };
            (format!("a {who}, {} knights and a dowry of {dowry} marks", rules.family.wedding_knights), "for good")
        }
        CardKind::Post { rank } => {
            (format!("a trained cleric and {} on 2D6", rolls::post(rules, rank, Marks::ZERO).needs), "for good")
        }
        CardKind::Feud { enemy, .. } => {
            let battle = if neutrals::of_feud(board, card).is_some() { " in battle" } else { "" };
            (format!("a win{battle} against {} men", thousands(enemy)), "to the end of next year")
        }
    };
    format!("It takes {takes}, and wins {ally} {term}: {}.", brings.told())
}

pub(crate) fn offer_text(board: &Board, Offer { from, to, terms }: Offer) -> String {
    let terms = match terms {
        Terms::Truce => format!("a truce to the end of {}", board.year_end(board.date.year)),
        Terms::Tabletop => "to settle the battle on the tabletop".into(),
        Terms::Match { person, spouse, .. } => {
            let dowry = board.rules().family.match_dowry;
            let (couple, payer) = (names(board, &[person, spouse]), board.house_name(from));
            let knights = counted(board.rules().family.match_knights, "knight");
            let until = board.year_end(board.date.year + 1);
            format!(
                "a match between {couple}: {payer} pay a dowry of {dowry} marks, each house gains an ally with {knights}, and there is a truce to the end of {until}"
            )
        }
    };
    format!("{} offer {} {terms}", board.house_name(from), board.house_name(to))
}

pub(crate) fn gifts_text(board: &Board, gifts: &[Gift]) -> String {
    let gift = |gift: &Gift| format!("{} marks for {}", gift.marks, board.setup[gift.elector].name);
    if gifts.is_empty() { "no gifts".into() } else { listed(gifts.iter().map(gift)) }
}

/// Who won and why.
pub(crate) fn ending_text(board: &Board, ending: &Ending) -> String {
    let count = board.playing().filter_map(|house| Some((house, ending.prestige.get(house.index())?)));
    let count = listed(count.map(|(house, points)| format!("{} {points}", board.setup[house].name)));
    let Some(winner) = ending.winner else { return format!("The game is drawn on prestige: {count}.") };
    let name = sentence(board.house_name(winner));
    match (ending.by, ending.tasks.get(winner.index()).copied().flatten()) {
        (EndedBy::Task, Some(task)) => format!("{name} win by their task: to {}.", task.told(board)),
        (EndedBy::Resignation, _) => format!("{name} win, for every other house has resigned."),
        _ => format!("{name} win on prestige: {count}."),
    }
}

/// "a win for the Staufers (the Wettin Knights lose 2 bases; Albert is killed)"
pub(crate) fn result_text(board: &Board, result: &TabletopResult) -> String {
    let no_win = if board.engagement.as_ref().is_some_and(|it| it.neutrals.is_some()) { "no win" } else { "a draw" };
    let verdict = result.winner.map_or(no_win.into(), |winner| format!("a win for {}", board.house_name(winner)));
    let Some(field) = board.engagement.as_ref().and_then(|it| it.field.as_ref()) else { return verdict };
    let losses = result.losses.iter().filter(|loss| loss.bases > 0);
    let mut facts: Vec<_> =
        losses.map(|it| format!("the {} lose {}", field.unit(it.unit).name, counted(it.bases, "base"))).collect();
    facts.extend(result.fled.iter().map(|&unit| format!("the {} flee", field.unit(unit).name)));
    facts.extend(result.dead.iter().map(|&leader| format!("{} is killed", field.leader(leader).name)));
    facts.extend(result.captured.iter().map(|&leader| format!("{} is captured", field.leader(leader).name)));
    if facts.is_empty() { verdict + " with no losses" } else { format!("{verdict} ({})", facts.join("; ")) }
}

pub(crate) fn toll_text(board: &Board, toll: &BattleToll) -> String {
    let (wounds, bases) = (counted(toll.wounds, "wound"), counted(toll.bases, "base"));
    let (army, broke) = (sentence(board.army_name(toll.army)), if toll.broke { " broke," } else { "" });
    let dead = toll.dead.iter().map(|&person| format!("{} is killed", board.person_name(person)));
    let captured = toll.captured.iter().map(|&person| format!("{} is captured", board.person_name(person)));
    let fates = listed(dead.chain(captured));
    let gap = if fates.is_empty() { "" } else { "; " };
    format!("{army}{broke} took {wounds} on {bases} and loses {}{gap}{fates}.", toll.lost)
}
