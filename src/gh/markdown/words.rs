//! What gh notices in running text: bare addresses and emoji codes.

/// The codes that are common in issues and release notes.
const EMOJI: &str = "+1 👍 -1 👎 100 💯 arrow_down ⬇️ arrow_right ➡️ arrow_up ⬆️ art 🎨 bangbang ‼️ beer 🍺 bell 🔔 \
    blush 😊 book 📖 bookmark 🔖 books 📚 boom 💥 broken_heart 💔 bug 🐛 bulb 💡 calendar 📆 chart_with_upwards_trend 📈 \
    checkered_flag 🏁 clap 👏 clipboard 📋 coffee ☕ computer 💻 confetti_ball 🎊 confused 😕 construction 🚧 cry 😢 dart 🎯 \
    disappointed 😞 exclamation ❗ eyes 👀 fire 🔥 gear ⚙️ gift 🎁 green_circle 🟢 green_heart 💚 grin 😁 grinning 😀 hammer 🔨 \
    heart ❤️ heart_eyes 😍 heavy_check_mark ✔️ heavy_minus_sign ➖ heavy_plus_sign ➕ hourglass ⌛ information_source ℹ️ joy 😂 \
    key 🔑 label 🏷️ laughing 😆 link 🔗 lipstick 💄 lock 🔒 mag 🔍 mega 📣 memo 📝 muscle 💪 no_entry ⛔ no_entry_sign 🚫 ok_hand 👌 \
    package 📦 partying_face 🥳 pencil 📝 pencil2 ✏️ point_down 👇 point_right 👉 point_up ☝️ pray 🙏 pushpin 📌 question ❓ \
    raised_hands 🙌 recycle ♻️ red_circle 🔴 robot 🤖 rocket 🚀 rotating_light 🚨 see_no_evil 🙈 shield 🛡️ ship 🚢 shrug 🤷 \
    slightly_smiling_face 🙂 smile 😄 smiley 😃 sob 😭 sparkles ✨ speech_balloon 💬 star ⭐ stop_sign 🛑 sunglasses 😎 \
    sweat_smile 😅 tada 🎉 test_tube 🧪 thinking 🤔 thumbsdown 👎 thumbsup 👍 trophy 🏆 truck 🚚 warning ⚠️ wastebasket 🗑️ wave 👋 \
    white_check_mark ✅ wink 😉 wrench 🔧 x ❌ zap ⚡";
/// Words that are longer are no email address or emoji code.
const LONGEST_NAME: usize = 254;

pub enum Piece<'t> {
    Text(&'t str),
    Emoji(&'static str),
    Url(&'t str),
    Email(&'t str),
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let (mut taken, mut starts_word) = (0, true);
    for (at, character) in text.char_indices() {
        let rest = &text[at..];
        if at >= taken
            && let Some((length, piece)) = emoji(rest).or_else(|| starts_word.then(|| address(rest)).flatten())
        {
            pieces.extend([Piece::Text(&text[taken..at]), piece]);
            taken = at + length;
        }
        starts_word = character.is_whitespace() || "*_~(".contains(character);
    }
    pieces.push(Piece::Text(&text[taken..]));
    pieces
}

fn leading(text: &str, wanted: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().take(LONGEST_NAME).take_while(|&byte| byte.is_ascii_alphanumeric() || wanted(byte)).count()]
}

fn emoji(text: &str) -> Option<(usize, Piece<'_>)> {
    let name = leading(text.strip_prefix(':')?, |byte| b"_+-".contains(&byte));
    text[1 + name.len()..].strip_prefix(':')?;
    let symbol = EMOJI.split(' ').skip_while(|word| *word != name).nth(1)?;
    Some((name.len() + 2, Piece::Emoji(symbol)))
}

fn address(text: &str) -> Option<(usize, Piece<'_>)> {
    let is_host = |byte| b".-".contains(&byte);
    let Some(host) = ["https://", "http://", "ftp://", "www."].iter().find_map(|start| text.strip_prefix(start)) else {
        let user = leading(text, |byte| b".+-_".contains(&byte));
        let host = leading(text[user.len()..].strip_prefix('@')?, is_host).trim_end_matches('.');
        let length = user.len() + 1 + host.len();
        return (!user.is_empty() && host.contains('.')).then(|| (length, Piece::Email(&text[..length])));
    };
    leading(host, is_host).trim_end_matches('.').find('.')?;
    let word = text.split(|c: char| c.is_whitespace() || !c.is_ascii() || "<\"'".contains(c)).next()?;
    let mut url = word.trim_end_matches(|c| "?!.,:*_~".contains(c));
    if url.matches(')').count() > url.matches('(').count() {
        url = url.strip_suffix(')').unwrap_or(url);
    }
    Some((url.len(), Piece::Url(url)))
}
