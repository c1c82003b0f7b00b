//! git's pkt-line framing: four hexadecimal digits of length, then the data.

use std::io::{self, Read};

pub const FLUSH: &[u8] = b"0000";
/// The most that a packet holds after its length and its band.
const LARGEST: usize = 65_515;

pub fn packet(data: impl AsRef<[u8]>) -> Vec<u8> {
    let data = data.as_ref();
    [format!("{:04x}", data.len() + 4).as_bytes(), data].concat()
}

/// `data` on a side band: 1 for the protocol, 2 for the user.
pub fn on_band(band: u8, data: &[u8]) -> Vec<u8> {
    data.chunks(LARGEST).flat_map(|chunk| packet([&[band], chunk].concat())).collect()
}

/// The lines up to the next flush. A client that hangs up instead has sent none.
pub fn read_lines(input: &mut impl Read) -> io::Result<Vec<String>> {
    let malformed = || io::Error::other("git sent a malformed packet");
    let mut lines = Vec::new();
    loop {
        let mut length = [0; 4];
        match input.read_exact(&mut length) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof && lines.is_empty() => {
                return Ok(lines);
            }
            read => read?,
        }
        let length = str::from_utf8(&length)
            .ok()
            .and_then(|digits| usize::from_str_radix(digits, 16).ok())
            .ok_or_else(malformed)?;
        if length == 0 {
            return Ok(lines);
        }
        let mut data = vec![0; length.checked_sub(4).ok_or_else(malformed)?];
        input.read_exact(&mut data)?;
        let line = String::from_utf8(data).map_err(|_| io::Error::other("the name of a ref must be UTF-8"))?;
        lines.push(line.trim_end_matches('\n').to_owned());
    }
}
