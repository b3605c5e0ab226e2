//! Whatever board is drawn here, the reader of positions must read.

use proptest::prelude::*;

use super::{Room, draw};
use crate::rules::{Position, RuleSet, Side};
use crate::terminal::text::Canvas;
use crate::testing::{positions, seeded};
use crate::ui::scene::Scene;
use crate::ui::{BoardView, Holdings};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_drawing_reads_back(start in positions(48), pick in 0..6usize, rules in 0..3usize, ascii: bool, is_flipped: bool) {
        let sowing = start.with_rules(RuleSet::ALL[rules]).sowings().cycle().nth(pick).unwrap();
        let (position, viewer) = (sowing.after(), Side::BOTH[usize::from(is_flipped)]);
        let view = BoardView { neutral: true, holdings: Holdings::InEndings, marks_overflow: pick % 2 == 0, ..BoardView::new(position, viewer) };
        prop_assert_eq!(view.describe().parse::<Position>(), Ok(position));
        for (width, room) in [(80, Room::Ample), (80, Room::Tight), (40, Room::Ample), (28, Room::Tight)] {
            let lines = draw(&Scene::after(&view, &sowing), Canvas { width, ascii, plain: false }, room);
            let lines = lines.iter().map(|line| line.spans().map(|(_, text)| text).collect::<String>() + "\n");
            let text = format!("{}{}", lines.collect::<String>(), position.mover());
            prop_assert_eq!(text.parse::<Position>(), Ok(position), "\n{}", text);
        }
    }
}

#[test]
fn overflowing_pits_are_marked_in_every_shape_and_in_words() {
    let position = "2,0,5,3,1,4,9/3,1,0,2,6,0,12 s".parse().unwrap();
    let view = BoardView { marks_overflow: true, ..BoardView::new(position, Side::South) };
    assert!(view.describe().contains("Overflowing: your pit 3, your pit 6 and their pit 5."));
    for (width, room) in [(80, Room::Ample), (80, Room::Tight), (40, Room::Ample)] {
        let lines = draw(&Scene::still(&view), Canvas { width, ascii: true, plain: false }, room);
        let text: String = lines.iter().flat_map(|line| line.spans().map(|(_, text)| text)).collect();
        assert!(text.matches('!').count() == 3 && ["5!", "4!", "6!"].iter().all(|it| text.contains(it)), "{text}");
    }
}
