//! The one page from which puzzles are started.

use super::runs::practise;
use super::theme::{Theme, ideas_by_strength};
use super::wish::{Level, Wish};
use super::{pick, reviews};
use crate::explain::english::words::uncapitalised;
use crate::explain::reason::Idea;
use crate::flow::asking::select;
use crate::flow::{Session, rating};
use crate::puzzle::Kind;
use crate::ui::{Choice, Outcome};

const LEVELS: [(Level, &str); 4] = [
    (Level::Usual, "Yours"),
    (Level::Easier, "Easier"),
    (Level::Harder, "Harder"),
    (Level::Climb, "A climb, ever harder until you miss"),
];

pub fn choose(session: &mut Session) -> Outcome {
    enum Entry {
        Start,
        Level,
        Theme,
        Hide,
        Reviews,
        Back,
    }
    let mut wish = Wish::default();
    loop {
        let level = LEVELS.iter().find(|(level, _)| *level == wish.level).map_or("", |(_, words)| words);
        let offers = vec![
            (Choice::new("Start"), Entry::Start),
            (Choice::new("Level").about(uncapitalised(level)), Entry::Level),
            (Choice::new("Kind").about(uncapitalised(wish.theme.title())), Entry::Theme),
            (Choice::new("Hide the kind").about(if wish.is_hidden { "yes" } else { "no" }), Entry::Hide),
            (Choice::new("Review what you have missed"), Entry::Reviews),
            (Choice::new("Back"), Entry::Back),
        ];
        page(session)?;
        match select(session.ui, "Which puzzles?", offers)? {
            Entry::Start => return practise(session, wish),
            Entry::Level => {
                page(session)?;
                wish.level =
                    select(session.ui, "Which level?", LEVELS.map(|(it, words)| (Choice::new(words), it)).into())?;
            }
            Entry::Theme => wish.theme = choose_theme(session)?,
            Entry::Hide => wish.is_hidden = !wish.is_hidden,
            Entry::Reviews => return reviews::everything(session),
            Entry::Back => return Ok(()),
        }
    }
}

fn page(session: &mut Session) -> Outcome {
    session.page_with_rules("Puzzles", &rating::status(session.store.progress().skill(session.rules)))
}

/// For someone who knows only the rules.
fn in_plain_words(kind: Kind) -> &'static str {
    match kind {
        Kind::Chain => "one extra move after another",
        Kind::Avoid => "leave them nothing to capture",
        Kind::Capture => "in this turn",
        Kind::Lap => "capture with a very long sowing",
        Kind::Trap => "prepare a capture that they cannot stop",
        Kind::Hoard => "keep them on your side until the game ends",
        Kind::Finish => "end the game while you are ahead",
        Kind::Best => "with nothing to say what to look for",
        Kind::Shape => "keep your pits from filling up",
        Kind::BigPit => "keep it, sow it, or make them sow theirs",
    }
}

/// The kinds that the learner has met, and then the ideas, the weakest first.
fn choose_theme(session: &mut Session) -> Outcome<Theme> {
    let (progress, rules) = (session.store.progress(), session.rules);
    let skill = progress.skill(rules);
    let row = |theme: Theme, status: Option<String>| (Choice::new(theme.title()).status(status), Some(theme));
    let kind = |kind: Kind| {
        let rating = Some(skill.rating_of(kind.name())).filter(|rating| !rating.is_provisional());
        row(Theme::Kind(kind), rating.map(|rating| format!("rating {rating}")))
    };
    let (met, new): (Vec<Kind>, Vec<Kind>) =
        Kind::banked_under(rules).partition(|&it| pick::has_met(progress, rules, it));
    let scored = ideas_by_strength(skill).into_iter();
    let mut ideas: Vec<_> =
        scored.map(|(idea, it)| row(Theme::Idea(idea), Some(format!("{} of {} right", it.right, it.tried)))).collect();
    let is_untried = |idea: &Idea| {
        progress.knows_lesson(idea.lesson()) && idea.comes_up_under(rules) && skill.idea_score(idea.name()).tried == 0
    };
    ideas.extend(Idea::ALL.into_iter().filter(is_untried).map(|idea| row(Theme::Idea(idea), None)));
    let unmet = |kind: Kind| (Choice::new(kind.title()).about(in_plain_words(kind)), Some(Theme::Kind(kind)));
    let others = [
        ("One idea, the weakest first", ideas),
        ("A kind that you have not met", new.into_iter().map(unmet).collect()),
    ];
    let mut others: Vec<_> = others.into_iter().filter(|(_, rows)| !rows.is_empty()).collect();
    let mut offers: Vec<_> = [row(Theme::Any, None)].into_iter().chain(met.into_iter().map(kind)).collect();
    let direct = offers.len();
    offers.extend(others.iter().map(|(label, _)| (Choice::new(*label), None)));
    page(session)?;
    let numbered = offers.into_iter().enumerate().map(|(index, (choice, theme))| (choice, (index, theme)));
    match select(session.ui, "Which kind?", numbered.collect())? {
        (_, Some(theme)) => Ok(theme),
        (index, None) => {
            page(session)?;
            Ok(select(session.ui, "Which one?", others.swap_remove(index - direct).1)?.unwrap_or_default())
        }
    }
}
