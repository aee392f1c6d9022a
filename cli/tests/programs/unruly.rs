//! A contestant's program that misbehaves as its first argument says.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::Path,
    process::{self, Command},
    thread,
    time::Duration,
};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["hang"] => hang(),
        ["flood"] => flood(io::stdout())?,
        ["flood-file"] => flood(File::create("mayan.out")?)?,
        ["flood-errors"] => flood(io::stderr())?,
        ["crash"] => {
            println!("-1");
            eprintln!("out of \x1b[31mluck");
            process::exit(7);
        }
        ["file"] => {
            assert!(fs::read_to_string("mayan.in")?.ends_with("0\n"));
            fs::write("mayan.out", "-1\r\n")?;
        }
        ["write-file"] => fs::write("mayan.out", "-1\n")?,
        // The child holds a lock for as long as it lives.
        ["hold", lock] => {
            let file = File::create(lock)?;
            file.lock()?;
            File::create(format!("{lock}.held"))?;
            hang();
        }
        [mode @ ("fork" | "daemon" | "fork-and-hang"), lock] => {
            let mut child = Command::new(env::current_exe()?);
            #[cfg(unix)]
            if mode == "daemon" {
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
            }
            child.args(["hold", lock]).spawn()?;
            while !Path::new(&format!("{lock}.held")).exists() {
                thread::sleep(Duration::from_millis(1));
            }
            if mode == "fork-and-hang" {
                hang();
            }
            println!("-1");
        }
        // Without reading anything.
        _ => println!("-1"),
    }
    Ok(())
}

/// Not for ever, in case the judge fails to end it.
fn hang() {
    thread::sleep(Duration::from_secs(120));
}

fn flood(mut out: impl Write) -> io::Result<()> {
    (0..2000).try_for_each(|_| out.write_all(&[b'1'; 1 << 16]))
}
