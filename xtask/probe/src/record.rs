//! The records that a probe writes.

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use serde::Serialize;
use serde_json::Value;

pub const VERSION: u64 = 1;
/// The largest record that is passed back.
const MOST_BYTES: usize = 16 << 20;

/// The file of records, and the one that all printing goes to.
static FILES: OnceLock<(File, File)> = OnceLock::new();
static JOB: AtomicU64 = AtomicU64::new(0);

/// What there is to say about the job in hand.
#[derive(Clone)]
pub struct Record(Value);

impl Record {
    pub fn new(kind: &str) -> Record {
        Record(Value::Null).with("kind", kind.into())
    }

    pub fn saying(kind: &str, message: &str) -> Record {
        Record::new(kind).with("message", message.into())
    }

    pub fn with(mut self, key: &str, value: Value) -> Record {
        self.0[key] = value;
        self
    }

    pub fn write(self) -> io::Result<()> {
        let (mut records, printed) = files()?;
        let whole = self
            .with("version", VERSION.into())
            .with("job", JOB.load(SeqCst).into())
            .with("printed", printed.into());
        let line = format!("{}\n", whole.0);
        if line.len() > MOST_BYTES {
            let complaint = format!("The answer is larger than {} MiB.", MOST_BYTES >> 20);
            return Record::saying("broken", &complaint).write();
        }
        records.write_all(line.as_bytes())
    }
}

pub fn open(folder: &Path) -> io::Result<()> {
    let records = File::options().append(true).open(folder.join("records"))?;
    let output = File::open(folder.join("output"))?;
    FILES.get_or_init(|| (records, output));
    Ok(())
}

/// Makes later records be about this job.
pub fn begin(job: u64) {
    JOB.store(job, SeqCst);
}

/// Says why the process is about to end. It allocates nothing, so a signal handler or the allocator may call it.
pub fn last_words(kind: &str) {
    let mut line = Cursor::new([0; 160]);
    // If this cannot be written, the end of the process is still reported.
    let _ = files().and_then(|(mut records, printed)| {
        let job = JOB.load(SeqCst);
        writeln!(
            line,
            r#"{{"version":{VERSION},"job":{job},"printed":{printed},"kind":"{kind}","tentative":true}}"#
        )?;
        records.write_all(&line.get_ref()[..line.position() as usize])
    });
}

/// The file of records, and how many bytes have been printed.
fn files() -> io::Result<(&'static File, u64)> {
    let (records, output) = FILES.get().ok_or(io::ErrorKind::NotFound)?;
    Ok((records, output.metadata()?.len()))
}

pub fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_else(|error| unfit("the result", &error))
}

pub fn unfit(what: &str, error: &serde_json::Error) -> ! {
    stop(Record::saying("unfit", &format!("{what}: {error}")))
}

/// Ends the job in hand with this record. The panic hook is not called.
pub fn stop(record: Record) -> ! {
    std::panic::resume_unwind(Box::new(record))
}
