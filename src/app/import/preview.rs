//! Draws the maze that the chosen meanings give, with its ends and its shortest path.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::Import;
use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{
            art::{SpriteSheets, sprite},
            panels::{colour, from_egui},
            theme::Palette,
        },
        view::{
            board::{BoardPainter, texels::BoardStyle},
            camera::{BoardCamera, Framing, cell_centre},
            canvas::{BoardCanvas, zoom_and_pan_by_keys, zoom_and_pan_by_mouse},
        },
    },
    grid::CellPos,
    level::settings::Look,
};

/// With the wrong meanings, half of the board may be starts.
const MAX_SPRITES: usize = 2000;

pub fn plugin(app: &mut App) {
    app.init_resource::<PreviewedEnds>();
    app.add_systems(Update, paint_board.in_set(FrameSet::Draw).run_if(in_state(Screen::Import)));
}

/// Each start and goal, with its sprite.
#[derive(Resource, Debug, Default)]
pub struct PreviewedEnds(Vec<(CellPos, usize)>);

fn paint_board(
    (import, screen, palette): (Res<Import>, Res<State<Screen>>, Res<Palette>),
    (mut sheets, mut camera, mut ends): (ResMut<SpriteSheets>, ResMut<BoardCamera>, ResMut<PreviewedEnds>),
    mut painter: BoardPainter,
) {
    if !(import.is_changed() || screen.is_changed() || palette.is_changed() || sheets.is_changed()) {
        return;
    }
    let Ok(maze) = &import.maze else {
        ends.0.clear();
        return painter.clear();
    };
    if screen.is_changed() || !camera.shows_board_of(maze.level.size()) {
        sheets.use_level(&maze.level);
        camera.frame(maze.level.size(), Framing::Fit);
    }
    painter.show(&maze.level.map(), &sheets, BoardStyle::Diagram);
    let hero = sprite::character(Look::Scout, sprite::IDLE);
    let starts = maze.level.starts().into_iter().take(MAX_SPRITES).map(|cell| (cell, hero));
    ends.0 =
        starts.chain(maze.level.treasures().into_iter().take(MAX_SPRITES).map(|cell| (cell, sprite::FLAG))).collect();
}

pub fn show(ui: &mut Ui, (import, ends): (&Import, &PreviewedEnds), camera: &mut BoardCamera, palette: &Palette) {
    let space = ui.available_rect_before_wrap().shrink(8.0);
    let pane = Rect::from_corners(from_egui(space.min), from_egui(space.max));
    camera.panes = vec![pane];
    let board = BoardCanvas::new(ui, camera, pane);
    if let Ok(maze) = &import.maze {
        board.path(&maze.path, 0.16, colour(palette.accent));
    }
    for &(cell, sprite) in &ends.0 {
        board.sprite(sprite, cell_centre(cell), 0.9);
    }

    let response = ui.interact(board.painter.clip_rect(), ui.id().with("preview"), egui::Sense::DRAG);
    if response.dragged_by(egui::PointerButton::Primary) {
        camera.pan(from_egui(response.drag_delta().to_pos2()));
    }
    zoom_and_pan_by_mouse(ui, &response, camera, pane);
    zoom_and_pan_by_keys(ui, camera);
}
