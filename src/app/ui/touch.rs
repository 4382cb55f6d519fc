//! Turns fingers into taps, drags and pinches.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::layout::MeasureLayout;

/// A finger that moves further than this, in UI units, is dragging and not tapping.
const TAP_SLOP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Gestures>().add_systems(PreUpdate, read_touches.after(MeasureLayout));
}

/// Places are on screen, in UI units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    /// The first part of a drag has `from` at its `start`.
    Drag {
        start: Vec2,
        from: Vec2,
        to: Vec2,
    },
    DragEnd,
    /// Two fingers spread by `factor`, while the point between them moved.
    Pinch {
        from: Vec2,
        to: Vec2,
        factor: f32,
    },
}

/// This frame's gestures. A button takes out the tap that presses it.
#[derive(Resource, Clone, Debug, Default)]
pub struct Gestures(pub Vec<Gesture>);

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    start: Vec2,
    at: Vec2,
}

/// What the fingers that are down have turned out to be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Undecided,
    Dragging,
    /// It lasts until every finger has lifted, so that the last one does not tap.
    Pinching,
}

#[derive(Debug, Default)]
pub struct Fingers {
    down: Vec<Finger>,
    stage: Stage,
}

impl Fingers {
    fn press(&mut self, id: u64, at: Vec2) -> Option<Gesture> {
        self.down.retain(|finger| finger.id != id);
        self.down.push(Finger { id, start: at, at });
        let stage = if self.down.len() == 1 { Stage::Undecided } else { Stage::Pinching };
        (std::mem::replace(&mut self.stage, stage) == Stage::Dragging).then_some(Gesture::DragEnd)
    }

    fn slide(&mut self, id: u64, to: Vec2) -> Option<Gesture> {
        let index = self.down.iter().position(|finger| finger.id == id)?;
        let (start, from) = (self.down[index].start, std::mem::replace(&mut self.down[index].at, to));
        match self.stage {
            Stage::Undecided if start.distance(to) <= TAP_SLOP => None,
            Stage::Undecided => {
                self.stage = Stage::Dragging;
                Some(Gesture::Drag { start, from: start, to })
            }
            Stage::Dragging => Some(Gesture::Drag { start, from, to }),
            Stage::Pinching => {
                let other = self.down.get(1usize.checked_sub(index)?)?.at;
                let factor = other.distance(to).max(1.0) / other.distance(from).max(1.0);
                Some(Gesture::Pinch { from: from.midpoint(other), to: to.midpoint(other), factor })
            }
        }
    }

    fn lift(&mut self, id: u64, is_cancelled: bool) -> Option<Gesture> {
        let finger = self.down.remove(self.down.iter().position(|finger| finger.id == id)?);
        match self.stage {
            Stage::Undecided if !is_cancelled => Some(Gesture::Tap(finger.start)),
            Stage::Dragging => Some(Gesture::DragEnd),
            Stage::Undecided | Stage::Pinching => None,
        }
    }
}

/// Reads raw messages, so that a tap within one slow frame still counts.
pub fn read_touches(
    mut touches: MessageReader<TouchInput>,
    scale: Res<UiScale>,
    mut fingers: Local<Fingers>,
    mut gestures: ResMut<Gestures>,
) {
    let gesture_of = |touch: &TouchInput| match touch.phase {
        TouchPhase::Started => fingers.press(touch.id, touch.position / scale.0),
        TouchPhase::Moved => fingers.slide(touch.id, touch.position / scale.0),
        TouchPhase::Ended => fingers.lift(touch.id, false),
        TouchPhase::Canceled => fingers.lift(touch.id, true),
    };
    gestures.0 = touches.read().filter_map(gesture_of).collect();
}
