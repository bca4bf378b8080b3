//! Keeps large tables on disk between runs.
//!
//! A file appears only by a rename, so a reader needs no lock. The library checks its length and checksum, so whatever
//! else is found under its name is built again and replaced.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};
use tilestar::{TableCache, export_tables, import_tables};

use crate::outcome::complain;
use crate::source;

const VARIABLE: &str = "TILESTAR_CACHE";
pub const HELP: &str = "Large tables are kept in your cache folder. Set TILESTAR_CACHE to another folder, or to off.";

pub struct DiskCache {
    /// `None` for a user who has no cache folder.
    folder: Option<PathBuf>,
}

impl DiskCache {
    /// `None` if it is turned off. Nothing on disk is touched until large tables are wanted.
    pub fn from_environment() -> Option<Self> {
        let folder = match std::env::var_os(VARIABLE).filter(|value| !value.is_empty()) {
            Some(value) if value.eq_ignore_ascii_case("off") => return None,
            Some(folder) => Some(folder.into()),
            None => dirs::cache_dir().map(|folder| folder.join("tilestar").join("tables")),
        };
        Some(Self { folder })
    }
}

impl TableCache for DiskCache {
    fn fetch(&self, name: &str) {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(name)).filter(|path| path.is_file()) else {
            return;
        };
        if let Err(error) = read(&path, name) {
            complain(format_args!("cannot use \"{}\": {error}; the tables will be built again", source::name(&path)));
        }
    }

    fn keep(&self, name: &str) {
        let fault = match &self.folder {
            None => Some("there is no cache folder".to_owned()),
            Some(folder) => match export_tables(name, |parts| write(folder, name, &parts)) {
                None => Some("there is not the memory to copy them".to_owned()),
                Some(written) => {
                    written.err().map(|error| format!("cannot write in \"{}\": {error}", source::name(folder)))
                }
            },
        };
        if let Some(fault) = fault {
            complain(format_args!("the large tables are not saved: {fault}; set {VARIABLE} to a folder, or to off"));
        }
    }
}

fn read(path: &Path, name: &str) -> io::Result<()> {
    let mut file = File::open(path)?;
    let (length, mut reading) = (usize::try_from(file.metadata()?.len()).unwrap_or(0), Ok(()));
    let is_taken = import_tables(name, length, |offset, buffer| {
        if reading.is_ok() {
            reading = file.seek(SeekFrom::Start(offset as u64)).and_then(|_| file.read_exact(buffer));
        }
    });
    if is_taken { Ok(()) } else { reading.and(Err(io::Error::other("it is damaged, or too large for the memory"))) }
}

/// The lock lets every process use one name for the unfinished file, so a killed one's is replaced by the next and
/// none pile up. The system releases a killed process's lock.
fn write(folder: &Path, name: &str, parts: &[&[u8]]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let [lock, unfinished] = ["lock", "part"].map(|ending| folder.join(format!("{name}.{ending}")));
    let lock = File::options().create(true).truncate(false).write(true).open(lock)?;
    match FileExt::try_lock(&lock) {
        // Another process is writing the same bytes.
        Err(TryLockError::WouldBlock) => return Ok(()),
        locking => locking?,
    }
    let _ = fs::remove_file(&unfinished);
    let ending = File::create_new(&unfinished)
        .and_then(|mut file| parts.iter().try_for_each(|part| file.write_all(part)))
        .and_then(|()| fs::rename(&unfinished, folder.join(name)));
    if ending.is_err() {
        let _ = fs::remove_file(&unfinished);
    }
    ending
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_yields_to_another_and_leaves_no_part_behind() {
        let folder = std::env::temp_dir().join(format!("tilestar-cache-test-{}", std::process::id()));
        let [file, lock, unfinished] = ["t", "t.lock", "t.part"].map(|name| folder.join(name));
        // No file can take a folder's place.
        fs::create_dir_all(file.join("occupied")).unwrap();
        assert!(write(&folder, "t", &[b"ab"]).is_err() && !unfinished.exists());
        fs::remove_dir_all(&file).unwrap();

        fs::write(&unfinished, "another's, and longer").unwrap();
        let other = File::create(&lock).unwrap();
        FileExt::lock(&other).unwrap();
        write(&folder, "t", &[b"ab"]).unwrap();
        assert!(!file.exists() && fs::read(&unfinished).unwrap() == b"another's, and longer");

        drop(other);
        write(&folder, "t", &[b"ab", b"c"]).unwrap();
        assert!(fs::read(&file).unwrap() == b"abc" && !unfinished.exists());
        assert!(write(&file, "t", &[b"ab"]).is_err());
        fs::remove_dir_all(folder).unwrap();
    }
}
