//! Lets clap read the choices of search and of maze, so that `search` and `generate` need not know of the command line.

use clap::{ValueEnum, builder::PossibleValue};
use strum::{EnumMessage, VariantArray};

use crate::{
    generate::{Bias, Generator},
    search::{Algorithm, Heuristic, Moves, Notation},
};

impl ValueEnum for Algorithm {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)).help(self.summary()))
    }
}

/// The help for each value is its doc comment.
macro_rules! documented_value_enums {
    ($($choice:ty),*) => {$(
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                Self::VARIANTS
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(<&str>::from(self)).help(self.get_documentation()))
            }
        }
    )*};
}

documented_value_enums!(Heuristic, Moves, Notation, Generator, Bias);
