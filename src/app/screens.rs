//! Which screen and which menu are showing, and the order of a frame.

use bevy::{prelude::*, window::WindowCloseRequested};

pub fn plugin(app: &mut App) {
    use FrameSet::*;

    app.init_state::<Screen>().init_state::<Menu>().insert_resource(LastTitlePage(Menu::Home));
    app.configure_sets(Update, (Input, React, Move, Draw).chain());
    app.add_observer(show_screen).add_observer(open_menu);
    app.add_systems(PreUpdate, quit_when_closed.run_if(on_message::<WindowCloseRequested>));
    app.add_systems(Update, remember_title_page.run_if(in_state(Screen::Title).and_then(state_changed::<Menu>)));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The first frame has not yet chosen one of the others.
    #[default]
    Blank,
    Title,
    Browser,
    Game,
    Lab,
    Editor,
    /// A maze from elsewhere, while its legend is chosen.
    Import,
    /// A pyamaze program's maze.
    Script,
}

impl Screen {
    /// Whether it shows a board in even light, with none of a game's pieces.
    pub fn shows_board_only(self) -> bool {
        matches!(self, Self::Lab | Self::Editor | Self::Import | Self::Script)
    }
}

/// The menu that is open over the title screen or a game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    Closed,
    Home,
    Play,
    Watch,
    Learn,
    Make,
    /// What follows the campaign's last level.
    Ending,
    Campaign,
    Custom,
    Dungeon,
    Settings,
    Keys,
    Pause,
    Result,
    /// A link has brought a win to beat.
    Challenge,
}

impl Menu {
    /// Where going back from it leads.
    pub fn parent(self, screen: Screen) -> Self {
        match self {
            Self::Keys => Self::Settings,
            Self::Settings if screen == Screen::Game => Self::Pause,
            Self::Campaign | Self::Custom | Self::Dungeon | Self::Ending => Self::Play,
            Self::Home | Self::Play | Self::Watch | Self::Learn | Self::Make | Self::Settings => Self::Home,
            Self::Closed | Self::Pause | Self::Result | Self::Challenge => Self::Closed,
        }
    }
}

/// The parts of a frame's `Update`, in order. Keys and buttons have been acted on before it, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// The mouse acts on the board, and ticks that run flat out are run.
    Input,
    /// Screens follow what has changed.
    React,
    /// Pieces and the camera move to where they are now.
    Move,
    /// Everything else is drawn to match.
    Draw,
}

/// Enters a screen afresh, even from itself.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowScreen(pub Screen);

#[derive(Event, Clone, Copy, Debug)]
pub struct OpenMenu(pub Menu);

/// Asks to close the window. The editor has the last word, since it may hold unsaved work.
#[derive(Event, Clone, Copy, Debug)]
pub struct Quit;

/// The title screen opens on the page that it was left from.
#[derive(Resource, Debug)]
struct LastTitlePage(Menu);

fn show_screen(
    show: On<ShowScreen>,
    last_page: Res<LastTitlePage>,
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
) {
    screen.set(show.0);
    menu.set(if show.0 == Screen::Title { last_page.0 } else { Menu::Closed });
}

fn open_menu(open: On<OpenMenu>, mut menu: ResMut<NextState<Menu>>) {
    menu.set(open.0);
}

fn remember_title_page(menu: Res<State<Menu>>, mut last_page: ResMut<LastTitlePage>) {
    last_page.0 = **menu;
}

fn quit_when_closed(mut commands: Commands) {
    commands.trigger(Quit);
}
