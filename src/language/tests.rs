//! Holds the shipped messages to each other, to the source and to the fonts.
