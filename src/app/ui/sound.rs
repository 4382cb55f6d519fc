//! Asks for a sound. In a build with no sound, nothing listens.

use bevy::prelude::*;

/// Plays the file of this name in `assets/sound`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PlaySound {
    Ammo,
    Blast,
    #[strum(serialize = "wall")]
    BombScore,
    Click,
    Collect,
    Deny,
    Fuse,
    Hurt,
    Key,
    Lose,
    Plate,
    Portal,
    #[strum(serialize = "rival")]
    RivalCollect,
    Spawn,
    Star,
    #[strum(serialize = "omen")]
    TreasureAnnounced,
    Undo,
    #[strum(serialize = "fade")]
    WallFell,
    #[strum(serialize = "conjure")]
    WallRaised,
    Win,
}
