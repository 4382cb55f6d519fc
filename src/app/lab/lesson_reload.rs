//! Opens a lesson again, on the same page, when its file is saved.

use bevy::prelude::*;

use super::Lab;
use crate::{
    app::{
        notice::Notice,
        platform::{IS_BROWSER, idle::WindowWaker},
        requests::OpenLab,
        screens::{FrameSet, Screen},
    },
    file_watcher::FileWatcher,
    language::tr,
    level::{lesson::Lesson, origin::LevelOrigin},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lab), watch_lesson).add_systems(OnExit(Screen::Lab), stop_watching);
    app.add_systems(Update, reload_lesson.run_if(has_lesson_changed).in_set(FrameSet::React));
}

#[derive(Resource)]
struct LessonWatcher(FileWatcher);

fn lesson_file(lab: &Lab) -> Option<std::path::PathBuf> {
    lab.progress.as_ref()?.lesson().file.clone().filter(|_| !IS_BROWSER)
}

fn watch_lesson(lab: Res<Lab>, waker: WindowWaker, mut notice: ResMut<Notice>, mut commands: Commands) {
    match lesson_file(&lab).map(|file| FileWatcher::new(&[file], waker.callback())) {
        Some(Ok(watcher)) => commands.insert_resource(LessonWatcher(watcher)),
        Some(Err(error)) => notice.warn(tr!("lab-lesson-not-watched", error = error.to_string())),
        None => {}
    }
}

fn stop_watching(mut notice: ResMut<Notice>, mut commands: Commands) {
    notice.clear_lasting_warning();
    commands.remove_resource::<LessonWatcher>();
}

fn has_lesson_changed(watcher: Option<Res<LessonWatcher>>) -> bool {
    watcher.is_some_and(|watcher| watcher.0.take_change())
}

fn reload_lesson(lab: Res<Lab>, mut notice: ResMut<Notice>, mut commands: Commands) {
    let Some(file) = lesson_file(&lab) else { return };
    match Lesson::read(&LevelOrigin::of_file(&file)) {
        Ok((lesson, _)) => {
            notice.tell(tr!("lab-lesson-reloaded"));
            commands.trigger(OpenLab::LessonAgain(lesson.into()));
        }
        Err(error) => notice.warn_until_cleared(format!("{}\n{}", error.brief(), tr!("lab-lesson-kept"))),
    }
}
