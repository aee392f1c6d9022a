use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

const NAME: &str = "lock";

/// The right to use a stage. The system takes it back when the process ends, however it ends.
pub(super) struct Lock {
    folder: PathBuf,
    file: Option<File>,
}

impl Lock {
    /// Makes `folder` if need be, and locks it unless another run has it.
    pub(super) fn take(folder: &Path) -> io::Result<Option<Self>> {
        match fs::create_dir(folder) {
            // Its contents get deleted, so it can't be a link to somewhere else.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && !folder.is_symlink() => {}
            made => made?,
        }
        let path = folder.join(NAME);
        let mut options = File::options();
        let file = match options.read(true).write(true).create(true).open(&path) {
            // Another run has just cleared the stage away.
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some cluster disks have no locks. A set can still be written there.
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                return Err(error);
            }
            _ => {}
        }
        let stale = file.metadata()?.len() > 0;
        let (folder, file) = (folder.to_owned(), Some(file));
        Ok((!stale).then_some(Self { folder, file }))
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn path(&self) -> PathBuf {
        self.folder.join(NAME)
    }

    /// Removes the lock file, and the folder if that holds nothing else. A run that has opened the
    /// file already could still lock it, beside a third run with a new one, so the old file gets a
    /// length, which tells that run that it is stale.
    pub(super) fn release(&mut self) {
        if let Some(file) = self.file.take() {
            let _ = fs::remove_file(self.path()).and_then(|()| file.set_len(1));
        }
        let _ = fs::remove_dir(&self.folder);
    }
}
