//! Takes a learner through a lesson's pages, and marks their guesses at the next cell.

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Key, RichText, Ui};

use super::experiment::Experiment;
use crate::{
    app::{
        requests::{OpenGame, OpenLab},
        ui::{
            panels::{colour, is_roomy, key_button, pressed, section},
            theme::Palette,
        },
    },
    grid::CellPos,
    language::tr,
    level::{LevelError, lesson::Lesson},
    search::{Notation, narrate, trace::Trace},
};

#[derive(Debug)]
pub struct LessonProgress {
    lesson: Lesson,
    page: usize,
    guess: Option<Guess>,
}

#[derive(Debug, PartialEq, Eq)]
struct Guess {
    cell: CellPos,
    is_right: bool,
    why: String,
}

impl Guess {
    /// Marks a guess at the cell taken after `time`.
    fn mark(trace: &Trace, time: usize, cell: CellPos, notation: Notation) -> Option<Self> {
        let (next, name) = (trace.taken_at(time + 1)?, notation.name(cell));
        let why = match trace.cell_at(cell, time) {
            _ if cell == next.cell => {
                format!("{} {}", tr!("lab-right"), narrate::why_taken(trace, time + 1, notation)?)
            }
            None => tr!("lab-wrong-not-queued", cell = name),
            Some(state) if state.closed_at.is_some() => {
                tr!("lab-wrong-closed", cell = name)
            }
            Some(state) => tr!(
                "lab-wrong-not-first",
                reason = narrate::why_before(trace.options.algorithm, next, state.offer, notation)
            ),
        };
        Some(Self { cell, is_right: cell == next.cell, why })
    }
}

impl LessonProgress {
    pub fn begin(lesson: Lesson, page: usize, experiment: &mut Experiment) -> Self {
        let page = page.min(lesson.pages.len() - 1);
        let mut progress = Self { lesson, page: 0, guess: None };
        progress.turn_to(page, experiment);
        progress
    }

    fn turn_to(&mut self, page: usize, experiment: &mut Experiment) {
        (self.page, self.guess) = (page, None);
        let page = &self.lesson.pages[page];
        experiment.options = page.options();
        experiment.search_again();
        experiment.go_to(page.step.map_or(experiment.result_time(), |step| step as usize));
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// Whether the page is waiting for the right cell.
    pub fn is_asking(&self) -> bool {
        self.lesson.pages[self.page].ask && !self.guess.as_ref().is_some_and(|guess| guess.is_right)
    }

    pub fn wrong_guess(&self) -> Option<CellPos> {
        self.guess.as_ref().filter(|guess| !guess.is_right).map(|guess| guess.cell)
    }

    pub fn answer(&mut self, cell: CellPos, experiment: &mut Experiment) {
        if self.is_asking() && experiment.grid.is_open(cell) {
            self.guess = Guess::mark(&experiment.runs[0].trace, experiment.time, cell, experiment.notation);
            experiment.go_to(experiment.time + usize::from(!self.is_asking()));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        experiment: &mut Experiment,
        all: &[Result<Lesson, LevelError>],
        palette: &Palette,
        commands: &mut Commands,
    ) {
        let pages = self.lesson.pages.len();
        let is_roomy = is_roomy(ui);
        if is_roomy {
            ui.label(RichText::new(self.lesson.level.shown_name()).heading().strong());
            section(ui, &tr!("lab-page", page = self.page + 1, pages = pages));
        }
        // The buttons come first, so that they stay in one place from page to page.
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(self.page > 0, Button::new(tr!("lab-previous"))).clicked() {
                self.turn_to(self.page - 1, experiment);
            }
            if !is_roomy {
                ui.weak(tr!("lab-page-brief", page = self.page + 1, pages = pages));
            }
            let following = all.iter().flatten().skip_while(|lesson| lesson.level != self.lesson.level).nth(1);
            let words = if self.page + 1 < pages {
                tr!("lab-next")
            } else if following.is_some() {
                tr!("lab-next-lesson")
            } else {
                tr!("lab-to-playground")
            };
            let button = ui.add_enabled(!self.is_asking(), key_button(ui, words, "Enter").selected(!self.is_asking()));
            if button.clicked() || (!self.is_asking() && pressed(ui, Key::Enter)) {
                if self.page + 1 < pages {
                    self.turn_to(self.page + 1, experiment);
                } else {
                    commands.trigger(
                        following.map_or(OpenLab::Playground, |lesson| OpenLab::Lesson(lesson.clone().into())),
                    );
                }
            }
        });
        // The verdict comes first, where a small panel shows it with no scrolling.
        if let Some(guess) = &self.guess {
            ui.label(RichText::new(&guess.why).size(15.0).color(colour(if guess.is_right {
                palette.good
            } else {
                palette.danger
            })));
        }
        if !is_roomy && self.page == 0 {
            ui.strong(self.lesson.level.shown_name());
        }
        if let Some(meeting) = self.lesson.pages[self.page].watch
            && ui.button(tr!("lab-watch-meeting")).clicked()
        {
            commands.trigger(OpenGame::level(self.lesson.meeting(meeting), 0));
        }
        for paragraph in self.lesson.pages[self.page].paragraphs() {
            ui.label(RichText::new(paragraph).size(if is_roomy { 17.0 } else { 15.0 }));
            ui.add_space(4.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    #[test]
    fn a_guess_is_told_why_it_is_right_or_wrong() {
        let experiment = Experiment::of_level(&Level::from_drawing("S..\n..G").unwrap());
        let why = |x, y| Guess::mark(&experiment.runs[0].trace, 1, CellPos::new(x, y), Notation::Xy).unwrap().why;
        assert_eq!(why(1, 0), "Right. Took (1,0): f ties at 3 and h at 2 with (0,1); it is in a higher row.");
        assert_eq!(
            why(0, 1),
            "Not that one. Another open cell goes first: f ties at 3 and h at 2 with (0,1); it is in a higher row."
        );
        assert!(why(0, 0).contains("is closed"));
        assert!(why(2, 1).contains("not in the queue"));
    }

    #[test]
    fn every_built_in_lesson_asks_and_can_be_answered() {
        let lessons: Vec<_> = Lesson::all().into_iter().take(7).map(Result::unwrap).collect();
        assert_eq!(lessons.len(), 7);
        for lesson in lessons {
            let mut experiment = Experiment::of_level(&lesson.level);
            let mut progress = LessonProgress::begin(lesson.clone(), 0, &mut experiment);
            let questions: Vec<_> = (0..lesson.pages.len()).filter(|&page| lesson.pages[page].ask).collect();
            assert!(!questions.is_empty(), "{}", lesson.level.name());
            for page in questions {
                progress.turn_to(page, &mut experiment);
                progress.answer(experiment.to, &mut experiment);
                progress.answer(
                    experiment.runs[0].trace.taken_at(lesson.pages[page].step.unwrap() as usize + 1).unwrap().cell,
                    &mut experiment,
                );
                assert!(!progress.is_asking());
            }
        }
    }
}
