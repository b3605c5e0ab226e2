//! What has been done under rules other than the standard ones.

use crate::explain::english::words::{self, capitalised, count, list};
use crate::flow::status::lessons_done;
use crate::lesson::course;
use crate::progress::{Progress, Score};
use crate::rules::RuleSet;
use crate::ui::Part;

/// A line for each such rule set that the learner has met.
pub fn ratings(progress: &Progress) -> Vec<Part> {
    let line = |rules: RuleSet| {
        let (lessons, skill) = (course(rules), progress.skill(rules));
        let done = lessons_done(progress, lessons);
        let (Score { right, tried }, rating) = (skill.first_tries(), skill.rating());
        let figures = [
            (done > 0).then(|| format!("{done} of {} done", count(lessons.len() as i64, "lesson"))),
            (tried > 0).then(|| {
                format!("rating {rating}, with {right} of {} solved at the first try", count(tried, "puzzle"))
            }),
        ];
        let figures = list(figures.into_iter().flatten(), "and");
        (!figures.is_empty()).then(|| Part::Prose(format!("{}: {figures}.", capitalised(&words::rules(rules)))))
    };
    RuleSet::ALL.into_iter().filter(|&rules| rules != RuleSet::Standard).filter_map(line).collect()
}
