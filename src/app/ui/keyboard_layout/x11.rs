//! Reads the layout in use from the X server.

use encoding_rs::{ISO_8859_2, ISO_8859_3, ISO_8859_4, ISO_8859_6, ISO_8859_7, ISO_8859_8, KOI8_U, WINDOWS_874};
use x11rb::protocol::xkb::{self, ID, KeySymMap, MapPart, VMod};

use crate::app::saves::preferences::keyboard::Keyboard;

/// X numbers a key this much higher than Linux does.
const KEYCODE_OFFSET: u8 = 8;

/// Under Wayland there may be an X server too, but winit does not use it and its layout can be stale.
pub fn ask_system() -> Option<Keyboard> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        return None;
    }
    let (server, _) = x11rb::connect(None).ok()?;
    xkb::use_extension(&server, 1, 0).ok()?.reply().ok()?;
    let device = u16::from(ID::USE_CORE_KBD);
    let group = u8::from(xkb::get_state(&server, device).ok()?.reply().ok()?.group);
    // The keys' symbols are asked for in full, so every range of a partial answer is empty.
    let (full, partial, no_mods) = (MapPart::KEY_SYMS, MapPart::from(0u16), VMod::from(0u16));
    let request = xkb::get_map(&server, device, full, partial, 0, 0, 0, 0, 0, 0, 0, 0, no_mods, 0, 0, 0, 0, 0, 0);
    let reply = request.ok()?.reply().ok()?;
    let (first, keys) = (reply.first_key_sym, reply.map.syms_rtrn?);

    // Linux's numbers for `CHARACTER_KEYS`, in order.
    let scancodes = (2u8..=13).chain(16..=27).chain(30..=41).chain(43..=53).chain([86, 89, 124]);
    Some(Keyboard::new(scancodes.map(|scancode| {
        let key = keys.get(usize::from((scancode + KEYCODE_OFFSET).checked_sub(first)?))?;
        character_of(plain_symbol(key, group)?)
    })))
}

/// Each layout that the user switches between is a group. A key that has fewer wraps round.
fn plain_symbol(key: &KeySymMap, group: u8) -> Option<u32> {
    let group = group.checked_rem(key.group_info & 0x0f)?;
    key.syms.get(usize::from(group) * usize::from(key.width)).copied()
}

/// The symbols that are older than Unicode are mostly a byte of a legacy encoding, after a byte that says which.
fn character_of(symbol: u32) -> Option<char> {
    let encoding = match symbol {
        0x21..=0x7e | 0xa1..=0xff => return char::from_u32(symbol),
        0x0100_0021..=0x0110_ffff => return char::from_u32(symbol - 0x0100_0000),
        // These are dead keys.
        0xfe50..=0xfe5c => return "`´^~¯˘˙¨˚˝ˇ¸˛".chars().nth((symbol - 0xfe50) as usize),
        // X has the two sigmas the other way round.
        0x7f2 => return Some('σ'),
        0x7f3 => return Some('ς'),
        0x1a1..=0x1ff => ISO_8859_2,
        0x2a1..=0x2ff => ISO_8859_3,
        0x3a1..=0x3ff => ISO_8859_4,
        0x5a1..=0x5ff => ISO_8859_6,
        0x6a1..=0x6ff => KOI8_U,
        0x7c1..=0x7f9 => ISO_8859_7,
        0xce0..=0xcfa => ISO_8859_8,
        0xda1..=0xdf9 => WINDOWS_874,
        _ => return None,
    };
    let byte = [symbol as u8];
    let (text, _) = encoding.decode_without_bom_handling(&byte);
    text.chars().next().filter(|character| character.is_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_become_characters() {
        let symbols = [0x7a, 0xe7, 0xfe51, 0x1b9, 0x6d1, 0x6a3, 0x7e1, 0x0100_0259, 0xff0d, 0];
        assert_eq!(symbols.into_iter().filter_map(character_of).collect::<String>(), "zç´šяёαə");
    }

    #[test]
    fn a_key_is_read_in_the_active_group() {
        let key = |group_info, syms| KeySymMap { kt_index: [0; 4], group_info, width: 2, syms };
        assert_eq!(plain_symbol(&key(2, vec![0x7a, 0x5a, 0x6d1, 0x6f1]), 1), Some(0x6d1));
        assert_eq!(plain_symbol(&key(1, vec![0x31, 0x21]), 1), Some(0x31));
        assert_eq!(plain_symbol(&key(0, Vec::new()), 0), None);
    }
}
