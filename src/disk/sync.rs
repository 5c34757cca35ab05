//! Gets what has been written onto the disk, as surely as the file system can.

use std::fs::File;
use std::io;

/// Waits until the file's contents are on the disk.
#[cfg(not(unix))]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Waits until the file's contents are on the disk. On macOS `sync_all` is `F_FULLFSYNC`, which network shares refuse,
/// so a plain `fsync` is tried next.
#[cfg(unix)]
pub fn sync(file: &File) -> io::Result<()> {
    first_supported(&[&|| file.sync_all(), &|| Ok(rustix::fs::fsync(file)?)])
}

/// Syncs in the first of `ways` that the file system supports. If it supports none, that is no error, since saving
/// unsynced is better than not saving. A sync that is supported and fails is an error.
#[cfg(unix)]
fn first_supported(ways: &[&dyn Fn() -> io::Result<()>]) -> io::Result<()> {
    use rustix::io::Errno;

    // `NOTSUP` is 45 on macOS, where it differs from `OPNOTSUPP`.
    const UNSUPPORTED: [Errno; 5] = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
    for way in ways {
        match way() {
            Err(error) if Errno::from_io_error(&error).is_some_and(|errno| UNSUPPORTED.contains(&errno)) => {}
            done => return done,
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use rustix::io::Errno;

    #[test]
    fn a_refused_sync_is_tried_the_next_way_and_a_failed_one_is_an_error() {
        let refused = || Err(Errno::NOTSUP.into());
        let full = || Err(Errno::NOSPC.into());
        assert!(first_supported(&[&refused, &|| Ok(())]).is_ok());
        assert_eq!(first_supported(&[&refused, &full]).unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(first_supported(&[&full, &|| Ok(())]).unwrap_err().kind(), io::ErrorKind::StorageFull);
    }

    #[test]
    fn a_file_that_has_no_sync_is_no_error() {
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err());
        assert!(sync(&pipe).is_ok());
    }
}
