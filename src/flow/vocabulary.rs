//! No word is used before it is taught. A learner may go anywhere from the menu, so whatever they are told passes through
//! here, and a word that their lessons have not reached is explained where it first appears.

use super::Session;
use crate::explain::english::GLOSSARY;
use crate::explain::fact::holding::is_ending;
use crate::explain::reason::Idea;
use crate::lesson;
use crate::progress::Progress;
use crate::rules::{Pit, Place, Sowing};
use crate::ui::{
    BoardView, Capabilities, Command, Expected, GameView, Glossary, Holdings, Menu, News, Outcome, Part, Pointed,
    Pointing, Reply, Speed, Study, Tone, Ui, Waker,
};

const HOLDING: &str = "holding";

/// The ways in which sentences use a term without naming it.
const OTHER_FORMS: [(&str, &[&str]); 2] =
    [(HOLDING, &["you hold", "they hold"]), ("gift", &["hand them", "hand you", "hand over"])];

/// Methods that go straight to the front end.
macro_rules! forward {
    ($(fn $name:ident(&self) -> $result:ty;)+) => {
        $(fn $name(&self) -> $result { self.ui.$name() })+
    };
    ($(fn $name:ident(&mut self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?;)+) => {
        $(fn $name(&mut self $(, $argument: $type)*) $(-> $result)? { self.ui.$name($($argument),*) })+
    };
}

/// Runs an activity with new words explained, other than those in `explained`, to which they are added. A script's output
/// is left as it is.
pub fn explaining<T>(
    session: &mut Session,
    explained: &mut Vec<String>,
    activity: impl FnOnce(&mut Session) -> T,
) -> T {
    if !session.ui.capabilities().has_person {
        return activity(session);
    }
    let mut new = untaught(session.store.progress());
    let (knows_holdings, holdings) = (!new.contains(&HOLDING), Holdings::Hidden);
    new.retain(|term| explained.iter().all(|known| known != term));
    let Session { ui, store, solver, clock, rng, rules } = session;
    let mut ui = Explaining { ui: &mut **ui, unexplained: new.clone(), knows_holdings, holdings };
    let mut inner = Session { ui: &mut ui, store, solver, clock: *clock, rng: rng.clone(), rules: *rules };
    let result = activity(&mut inner);
    (*rng, *rules) = (inner.rng, inner.rules);
    explained.extend(new.into_iter().filter(|term| !ui.unexplained.contains(term)).map(String::from));
    result
}

/// The words up to the capture are those of the rules themselves, which anyone who skips the course already has.
fn untaught(progress: &Progress) -> Vec<&'static str> {
    let last_basic = lesson::built_in().iter().position(|lesson| lesson.id == Idea::Capture.lesson());
    let is_known =
        |(index, lesson): &(usize, &lesson::Lesson)| Some(*index) <= last_basic || progress.knows_lesson(&lesson.id);
    let mut taught: Vec<&String> = Vec::new();
    for numbered @ (_, lesson) in lesson::built_in().iter().enumerate() {
        let steps =
            lesson.steps.iter().filter(|step| is_known(&numbered) || progress.is_step_done(&lesson.id, &step.id));
        taught.extend(steps.flat_map(|step| &step.teaches));
    }
    GLOSSARY.iter().map(|&(term, _)| term).filter(|term| taught.iter().all(|known| known != term)).collect()
}

struct Explaining<'a> {
    ui: &'a mut dyn Ui,
    unexplained: Vec<&'static str>,
    knows_holdings: bool,
    /// Those of the board last shown.
    holdings: Holdings,
}

impl Explaining<'_> {
    fn explain_words_in(&mut self, text: &str) -> Outcome {
        let terms = used_in(text, &self.unexplained);
        self.unexplained.retain(|term| !terms.contains(term));
        meanings(&terms).try_for_each(|meaning| self.ui.say(Tone::Plain, &meaning))
    }
}

/// Those of the terms that some text uses. What stands in quotation marks is a lesson's title.
fn used_in(text: &str, terms: &[&'static str]) -> Vec<&'static str> {
    let text = text.split('"').step_by(2).collect::<Vec<_>>().join(" ");
    let forms =
        |term: &'static str| OTHER_FORMS.iter().filter(move |(it, _)| *it == term).flat_map(|(_, forms)| *forms);
    let is_used = |term: &&'static str| forms(term).copied().chain([*term]).any(|form| lesson::uses(&text, form));
    terms.iter().copied().filter(is_used).collect()
}

/// For text that may never be asked for, so that its words are explained within it.
fn with_meanings(detail: &str, terms: &[&str]) -> String {
    [detail.to_owned()].into_iter().chain(meanings(terms)).collect::<Vec<_>>().join("\n")
}

fn meanings(terms: &[&str]) -> impl Iterator<Item = String> {
    let entries = GLOSSARY.iter().filter(|(term, _)| terms.contains(term));
    entries.map(|(term, meaning)| format!("New word, \"{term}\": {meaning}"))
}

// A method that was left to its default would never reach the front end.
#[warn(clippy::missing_trait_methods)]
impl Ui for Explaining<'_> {
    /// A lesson explains the words of its own title.
    fn page(&mut self, title: &str, status: &str) -> Outcome {
        self.ui.page(title, status)?;
        let is_a_lesson = lesson::built_in().iter().any(|lesson| title.starts_with(&lesson.title));
        if is_a_lesson { Ok(()) } else { self.explain_words_in(title) }
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.ui.text(text).and_then(|()| self.explain_words_in(text))
    }

    fn say(&mut self, tone: Tone, text: &str) -> Outcome {
        self.ui.say(tone, text).and_then(|()| self.explain_words_in(text))
    }

    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome {
        let detail = with_meanings(detail, &used_in(detail, &self.unexplained));
        self.ui.explain(tone, summary, &detail).and_then(|()| self.explain_words_in(summary))
    }

    /// The analysis board has no room to spare, so its new words are explained under `why`.
    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>> {
        let findings = || {
            let mut findings = (study.findings)();
            for pit in &mut findings.pits {
                let terms = used_in(&format!("{} {}", pit.reason, pit.detail), &self.unexplained);
                pit.detail = with_meanings(&pit.detail, &terms);
            }
            findings
        };
        self.ui.ask_move(Study { findings: &findings, ..study })
    }

    fn show(&mut self, part: Part) -> Outcome {
        let words = if let Part::Prose(words) | Part::Figure(_, words) = &part { words.clone() } else { String::new() };
        self.ui.show(part).and_then(|()| self.explain_words_in(&words))
    }

    /// Until holdings are taught, the bar stays on the stores wherever they are not the very question.
    fn board(&mut self, view: BoardView) -> Outcome {
        let is_early = view.holdings == Holdings::InEndings && !self.knows_holdings;
        self.holdings = if is_early { Holdings::Hidden } else { view.holdings };
        self.ui.board(BoardView { holdings: self.holdings, ..view })?;
        self.explain_words_in(if self.holdings == Holdings::Shown { HOLDING } else { "" })
    }

    fn sow(&mut self, sowing: &Sowing) -> Outcome {
        self.ui.sow(sowing)?;
        if sowing.after().is_over() {
            return self.explain_words_in("sweep");
        }
        if self.holdings == Holdings::InEndings && !is_ending(&sowing.before()) && is_ending(&sowing.after()) {
            self.ui.say(Tone::Plain, "The ending has begun, so the bar shows what each side holds: store and pits.")?;
        }
        Ok(())
    }

    fn note_taught(&mut self, terms: &[String]) {
        self.unexplained.retain(|term| terms.iter().all(|taught| taught != term));
        self.knows_holdings |= terms.iter().any(|term| term == HOLDING);
    }

    forward! {
        fn capabilities(&self) -> Capabilities;
        fn waker(&self) -> Waker;
        fn link(&self) -> Option<String>;
        fn mouse(&self) -> Option<bool>;
    }

    forward! {
        fn mark(&mut self, places: &[Place]);
        fn game(&mut self, game: GameView);
        fn demonstrate(&mut self, sowing: &Sowing) -> Outcome;
        fn ask_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>>;
        fn drop_queued_pits(&mut self);
        fn ask_typed(&mut self, prompt: &str, expected: Expected, commands: &[Command]) -> Outcome<Reply<String>>;
        fn ask_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<Reply<String>>;
        fn ask_on_board(&mut self, prompt: &str, what: Pointing, commands: &[Command]) -> Outcome<Reply<Pointed>>;
        fn ask_position(&mut self, commands: &[Command]) -> Outcome<Reply<String>>;
        fn ask_choice(&mut self, menu: Menu, commands: &[Command]) -> Outcome<Reply<usize>>;
        fn choose(&mut self, prompt: &str, labels: &[String], commands: &[Command]) -> Outcome<Reply<usize>>;
        fn select(&mut self, menu: Menu) -> Outcome<usize>;
        fn confirm(&mut self, prompt: &str, default: bool) -> Outcome<bool>;
        fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>>;
        fn pause(&mut self, next: &str) -> Outcome;
        fn working(&mut self, label: &str, done: Option<f64>) -> Outcome;
        fn text_to_copy(&mut self, text: &str) -> Outcome;
        fn expect_news(&mut self, news: News);
        fn forget_answers(&mut self);
        fn set_speed(&mut self, speed: Speed);
        fn set_mouse(&mut self, on: bool);
        fn set_glossary(&mut self, glossary: Glossary);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::flow::scripted_on;
    use crate::progress::{Event, Store};
    use crate::rules::Side;
    use crate::testing::position;

    fn said(lessons: &[&str], flow: impl FnOnce(&mut dyn Ui) -> Outcome) -> String {
        let (mut store, now) = (Store::in_memory(), "2027-01-04T12:00:00[UTC]".parse().unwrap());
        lessons.iter().for_each(|&id| store.record(&now, Event::LessonDone { lesson: id.into() }));
        scripted_on(date(2027, 1, 4), true, &mut store, [""; 0], |session| {
            explaining(session, &mut Vec::new(), |it| flow(it.ui))
        })
    }

    #[test]
    fn a_word_is_explained_once_and_only_until_its_lesson() {
        let text = "You hold 25. Pit 5 hands them 2 and spoils a ready pit, which holds 3. See \"Hoarding\".";
        let twice = |ui: &mut dyn Ui| ui.say(Tone::Wrong, text).and_then(|()| ui.text(text));
        let terms = |said: String| Vec::from_iter(said.split("New word, \"").skip(1).map(|it| it[..4].to_owned()));
        let mut new = terms(said(&[], twice));
        new.sort();
        assert_eq!(new, ["gift", "hold", "read"]);
        assert!(!terms(said(&["distance", "holding"], twice)).iter().any(|term| term == "hold" || term == "read"));
    }

    #[test]
    fn the_bar_changes_only_once_holdings_are_taught_and_then_with_a_word() {
        let before = position("4,4,0,0,0,1,15/4,4,0,0,0,0,16 s");
        let view = BoardView { holdings: Holdings::InEndings, ..BoardView::new(before, Side::South) };
        let sowing = before.sow(Pit::ALL[5]).unwrap();
        let is_told =
            |lessons| said(lessons, |ui| ui.board(view.clone()).and_then(|()| ui.sow(&sowing))).contains("the bar");
        assert_eq!([is_told(&[]), is_told(&["holding"])], [false, true]);
    }
}
