//! A JSON file that belongs to everyone in a data folder. It is changed under a lock, and replaced in one step.

use std::fs;
use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::disk::{Lock, LockWait, write_whole};

const FORMAT: u64 = 1;

#[derive(Clone, Debug)]
pub struct Shared<T> {
    path: PathBuf,
    holds: PhantomData<fn() -> T>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Shared<T> {
    pub(super) fn at(path: PathBuf) -> Shared<T> {
        Shared { path, holds: PhantomData }
    }

    /// With no file, the default.
    pub fn read(&self) -> anyhow::Result<T> {
        let read = || {
            let bytes = match fs::read(&self.path) {
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                    return Ok(T::default());
                }
                bytes => bytes?,
            };
            let value: Value = serde_json::from_slice(&bytes)?;
            ensure!(value["format"] == FORMAT, "it is not in format {FORMAT}, and may need a newer kalah");
            Ok(serde_json::from_value(value)?)
        };
        read().with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// Returns once the change is on disk. A file that cannot be read is left as it is.
    pub fn change<R>(&self, change: impl FnOnce(&mut T) -> R) -> anyhow::Result<R> {
        let failure = || format!("cannot write {}", self.path.display());
        let _lock = Lock::to_write(&self.path, LockWait::TO_FINISH).with_context(failure)?;
        let before = self.read()?;
        let mut after = before.clone();
        let result = change(&mut after);
        if after != before {
            let mut value = serde_json::to_value(after)?;
            value["format"] = FORMAT.into();
            write_whole(&self.path, &serde_json::to_vec_pretty(&value)?, &self.path).with_context(failure)?;
        }
        Ok(result)
    }
}
