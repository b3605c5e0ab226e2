//! Who may come in. Keys are kept in the data folder, so that links and devices outlast a restart.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::content::words::capitalised;
use crate::flow::who::near_misses;
use crate::progress::{Profile, Store, write_whole};

/// Short enough for a child to type, and at 50 bits too long to guess.
const MOVE_LETTERS: usize = 10;
/// As many names as a phone has room to offer.
const MOST_NEAR: usize = 3;

/// What a key is good for. A name is a profile's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    /// In a link: to take a name that nobody has, or to show a device's pass.
    Learners,
    /// In a link: to be this learner, on any device.
    Own(String),
    /// On a device that came by the learners' link: to be this learner. It opens nothing without that link.
    Pass(String),
    /// In a link: to set work, and to see and manage every learner.
    Teacher,
    /// Typed once in place of a name: to get a pass for this learner.
    Move(String),
}

pub enum NotJoined {
    /// In a sentence.
    Trouble(String),
    /// The name may be a slip for one of these.
    NearMiss { typed: String, near: Vec<String> },
}

impl From<String> for NotJoined {
    fn from(trouble: String) -> NotJoined {
        NotJoined::Trouble(trouble)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Issued {
    key: String,
    grant: Grant,
}

#[derive(Debug)]
pub struct Keys {
    data_dir: PathBuf,
    issued: Vec<Issued>,
    /// Two servers on one folder would each overwrite the other's keys and journals.
    _lock: File,
}

/// Where a server keeps what is not progress.
pub fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("serve")
}

impl Keys {
    pub fn open(data_dir: &Path) -> anyhow::Result<Keys> {
        let folder = folder(data_dir);
        let lock = private_folder(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.with_context(|| format!("cannot write in {}", folder.display()))?;
        // Some network folders have no locks, which is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            anyhow::bail!("another `kalah serve` is using {}: stop it first", data_dir.display());
        }
        let file = folder.join("keys.json");
        let issued = match fs::read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)).with_context(|| {
                format!("cannot read {}; deleting it loses no progress, but every link changes", file.display())
            })?,
        };
        Ok(Keys { data_dir: data_dir.to_owned(), issued, _lock: lock })
    }

    /// The key for a grant, which is made if there is none.
    pub fn key_for(&mut self, grant: Grant) -> io::Result<String> {
        if let Some(issued) = self.issued.iter().find(|issued| issued.grant == grant) {
            return Ok(issued.key.clone());
        }
        let mut secret = [0; 15];
        getrandom::fill(&mut secret).map_err(io::Error::other)?;
        let mut key = data_encoding::BASE32_NOPAD.encode(&secret).to_lowercase();
        if matches!(grant, Grant::Move(_)) {
            key.truncate(MOVE_LETTERS);
        }
        self.issued.push(Issued { key: key.clone(), grant });
        self.save().inspect_err(|_| drop(self.issued.pop()))?;
        Ok(key)
    }

    /// Ends every link. Devices that have joined are still known when they come by the new one.
    pub fn withdraw_links(&mut self) -> io::Result<()> {
        self.issued.retain(|issued| matches!(issued.grant, Grant::Pass(_)));
        self.save()
    }

    pub(super) fn grant(&self, key: &str) -> Option<Grant> {
        let issued = self.issued.iter().find(|issued| issued.key.as_bytes().ct_eq(key.as_bytes()).into())?;
        Some(issued.grant.clone())
    }

    /// Signs out every device that has this name, by a pass or by its own link, and gives a code with which another can take it.
    pub(super) fn release(&mut self, profile: &Profile) -> io::Result<String> {
        let name = profile.name();
        self.issued.retain(|it| !matches!(&it.grant, Grant::Own(it) | Grant::Pass(it) | Grant::Move(it) if it == name));
        let code = self.key_for(Grant::Move(profile.name().to_owned()))?;
        Ok(format!("#{}-{}", &code[..MOVE_LETTERS / 2], &code[MOVE_LETTERS / 2..]))
    }

    /// Makes a new learner, or takes a teacher's code, and gives their pass.
    pub(super) fn join(
        &mut self,
        name: &str,
        is_sure: bool,
        most_names: usize,
        now: &ZonedDateTime,
    ) -> Result<(Profile, String), NotJoined> {
        let unsaved = |error: io::Error| format!("Your name could not be saved: {}.", error.kind());
        let code = name.to_lowercase().replace(['#', ' ', '-'], "").replace('0', "o").replace('1', "l");
        if let Some(Grant::Move(name)) = self.grant(&code) {
            let store = Store::of(&self.data_dir, Profile::named(Some(&name)).map_err(|why| why.to_string())?);
            self.issued.retain(|issued| issued.key != code);
            return Ok((store.profile().clone(), self.key_for(Grant::Pass(name)).map_err(unsaved)?));
        }
        // No name can hold this sign.
        if name.contains('#') {
            return Err("That code is mistyped, or has been used.".to_owned().into());
        }
        let profile = Profile::named(Some(name)).map_err(|why| format!("{}.", capitalised(&why.to_string())))?;
        let has_key =
            |issued: &Issued| matches!(&issued.grant, Grant::Own(it) | Grant::Pass(it) if it == profile.name());
        let known = Profile::all(&self.data_dir);
        if profile.is_default() || self.issued.iter().any(has_key) || known.contains(&profile) {
            let advice = "If it is yours, ask the teacher to move it here. If not, add a letter to it.";
            return Err(format!("The name {profile} is taken. {advice}").into());
        }
        let near = if is_sure { Vec::new() } else { near_misses(&profile, &known) };
        if !near.is_empty() {
            let spelled = |it: &Profile| Store::of(&self.data_dir, it.clone()).profile().to_string();
            let near = near.into_iter().take(MOST_NEAR).map(spelled).collect();
            return Err(NotJoined::NearMiss { typed: profile.to_string(), near });
        }
        if self.issued.iter().filter(|issued| matches!(issued.grant, Grant::Pass(_))).count() >= most_names {
            return Err(format!("This tutor has {most_names} learners, which is the most that it takes.").into());
        }
        let pass = self.key_for(Grant::Pass(profile.name().to_owned()));
        let pass = pass.map_err(unsaved)?;
        Store::of(&self.data_dir, profile.clone()).sign(now);
        Ok((profile, pass))
    }

    fn save(&self) -> io::Result<()> {
        let file = folder(&self.data_dir).join("keys.json");
        write_whole(&file, &serde_json::to_vec_pretty(&self.issued)?, &file)
    }
}

/// Makes a folder that other users of the machine cannot look into.
fn private_folder(folder: &Path) -> io::Result<()> {
    folder.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
