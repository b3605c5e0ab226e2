//! The `Ui` that a visitor's flow is given.

use super::asking::Asker;
use super::stage::Stage;
use crate::rules::{Pit, Place, Sowing};
use crate::ui::page::Entry;
use crate::ui::{
    BoardView, Capabilities, Command, Expected, GameView, Menu, News, Outcome, Part, Pointed, Pointing, Reply, Sower,
    Speed, Stop, Study, Tone, Ui, Waker,
};
use crate::web::question::{Form, Given, Question};

pub struct Browser<'a, 'b> {
    pub stage: Stage,
    pub asker: &'a mut Asker<'b>,
}

impl Browser<'_, '_> {
    fn ask(&mut self, prompt: &str, form: Form, commands: &[Command]) -> Outcome<Reply<Given>> {
        let given = self.asker.ask(&mut self.stage, &Question { prompt, form, commands });
        self.asker.news = None;
        let given = given?;
        Ok(given.command.map_or(Reply::Given(given), Reply::Command))
    }

    fn add(&mut self, entry: Entry) -> Outcome {
        self.stage.add(entry);
        Ok(())
    }
}

impl Ui for Browser<'_, '_> {
    fn capabilities(&self) -> Capabilities {
        Capabilities { has_person: true, redraws: true, has_shell: false }
    }

    fn page(&mut self, title: &str, status: &str) -> Outcome {
        if self.stage.has_unread_words() {
            self.pause("go on")?;
        }
        self.stage.turn_page(title, status);
        Ok(())
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.stage.fresh().text = text.into();
        Ok(())
    }

    fn board(&mut self, view: BoardView) -> Outcome {
        self.stage.set_board(view);
        Ok(())
    }

    fn mark(&mut self, places: &[Place]) {
        self.stage.mark(places);
    }

    fn game(&mut self, game: GameView) {
        self.stage.page.game = Some(game);
    }

    fn sow(&mut self, sowing: &Sowing) -> Outcome {
        // The last explanation was of a board that is gone.
        self.stage.detail.clear();
        self.stage.play(sowing, Sower::Player);
        // The seeds can be on their way while the flow thinks of what to say.
        self.asker.show(&self.stage);
        Ok(())
    }

    fn demonstrate(&mut self, sowing: &Sowing) -> Outcome {
        self.stage.play(sowing, Sower::Program);
        Ok(())
    }

    fn say(&mut self, tone: Tone, text: &str) -> Outcome {
        self.add(Entry::Note(tone, text.into()))
    }

    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome {
        self.stage.detail = detail.to_owned();
        self.say(tone, summary)
    }

    fn show(&mut self, part: Part) -> Outcome {
        self.add(Entry::Part(part))
    }

    fn ask_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        Ok(self.ask(prompt, Form::Pit { preview }, commands)?.map(|given| given.pits()[0]))
    }

    /// Pits are tapped one at a time, so none is ever in waiting.
    fn drop_queued_pits(&mut self) {}

    fn ask_typed(&mut self, prompt: &str, expected: Expected, commands: &[Command]) -> Outcome<Reply<String>> {
        Ok(self.ask(prompt, Form::Typed(expected), commands)?.map(|given| given.text))
    }

    fn ask_on_board(&mut self, prompt: &str, what: Pointing, commands: &[Command]) -> Outcome<Reply<Pointed>> {
        Ok(self.ask(prompt, Form::Pointing(what), commands)?.map(|given| match what {
            Pointing::Place => Pointed::Place(given.places[0]),
            Pointing::Pits(_) => Pointed::Pits(given.pits()),
        }))
    }

    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>> {
        let reply = self.ask("", Form::Study(study), study.commands)?;
        Ok(reply.map(|given| given.pits().first().map_or(given.text, Pit::to_string)))
    }

    fn waker(&self) -> Waker {
        self.asker.waker()
    }

    fn ask_position(&mut self, commands: &[Command]) -> Outcome<Reply<String>> {
        Ok(self.ask("", Form::Position, commands)?.map(|given| given.text))
    }

    fn ask_choice(&mut self, menu: Menu, commands: &[Command]) -> Outcome<Reply<usize>> {
        Ok(self.ask(menu.prompt, Form::Choice(menu), commands)?.map(|given| given.choice))
    }

    fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        Ok(if let Reply::Command(command) = self.ask(next, Form::Pause, commands)? { Some(command) } else { None })
    }

    fn working(&mut self, label: &str, done: Option<f64>) -> Outcome {
        self.stage.fresh();
        let outcome = self.asker.show_work(&self.stage, label, done);
        if let Err(Stop::Menu) = outcome {
            self.stage.mark_read();
        }
        outcome
    }

    fn text_to_copy(&mut self, text: &str) -> Outcome {
        self.add(Entry::ToCopy(text.into()))
    }

    fn expect_news(&mut self, news: News) {
        self.asker.news = Some(news);
    }

    fn link(&self) -> Option<String> {
        self.asker.link()
    }

    fn forget_answers(&mut self) {
        self.asker.forget_answers();
    }

    fn set_speed(&mut self, speed: Speed) {
        self.stage.speed = speed;
    }
}
