//! git's pkt-line framing: four hexadecimal digits of length, then the data.

use std::io::{self, Read};

use crate::{Error, Result};

pub const FLUSH: &[u8] = b"0000";
/// The most that a packet holds after its length and its band.
const LARGEST: usize = 65_515;
/// Room for a push of 100,000 refs.
const LONGEST_LIST: usize = 32 << 20;

pub fn packet(data: impl AsRef<[u8]>) -> Vec<u8> {
    let data = data.as_ref();
    [format!("{:04x}", data.len() + 4).as_bytes(), data].concat()
}

/// `data` on a side band: 1 for the protocol, 2 for the user.
pub fn on_band(band: u8, data: &[u8]) -> Vec<u8> {
    data.chunks(LARGEST).flat_map(|chunk| packet([&[band], chunk].concat())).collect()
}

/// The lines up to the next flush. A client that hangs up instead has sent none.
pub fn read_lines(input: &mut impl Read) -> Result<Vec<String>> {
    let malformed = || Error::Unprocessable("git sent a malformed packet".into());
    let mut lines = Vec::new();
    let mut total = 0;
    loop {
        let mut digits = [0; 4];
        match input.read_exact(&mut digits) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof && lines.is_empty() => return Ok(lines),
            read => read.map_err(|_| malformed())?,
        }
        let length = str::from_utf8(&digits).ok().and_then(|digits| usize::from_str_radix(digits, 16).ok());
        let length = length.ok_or_else(malformed)?;
        if length == 0 {
            return Ok(lines);
        }
        total += length + size_of::<String>();
        if total > LONGEST_LIST {
            return Err(Error::Unprocessable(format!("git's list of refs is over {} MiB", LONGEST_LIST >> 20)));
        }
        let mut data = vec![0; length.checked_sub(4).ok_or_else(malformed)?];
        input.read_exact(&mut data).map_err(|_| malformed())?;
        let line =
            String::from_utf8(data).map_err(|_| Error::Unprocessable("the name of a ref must be UTF-8".into()))?;
        lines.push(line.trim_end_matches('\n').to_owned());
    }
}
