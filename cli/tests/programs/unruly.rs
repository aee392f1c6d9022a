//! A contestant's program that misbehaves as its first argument says.

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    io::{self, Write},
    path::Path,
    process::{self, Command},
    thread,
    time::{Duration, Instant},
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
        ["file-and-chatter"] => {
            println!("searching");
            fs::write("mayan.out", "-1\n")?;
        }
        ["empty-file"] => {
            File::create("mayan.out")?;
            println!("-1");
        }
        ["stdin"] => {
            assert!(io::read_to_string(io::stdin())?.ends_with("0\n"));
            println!("-1");
        }
        ["open-and-crash"] => {
            let _ = File::open("mayan.in");
            process::abort();
        }
        ["solve-example-or-crash"] => {
            let _ = File::open("mayan.in");
            assert!(io::read_to_string(io::stdin())?.starts_with('3'));
            println!("2 1 1\n3 1 1\n3 0 1");
        }
        ["open-or-quit"] => {
            if File::open("mayan.in").is_ok() {
                println!("-1");
            }
        }
        ["open-and-print", ref words @ ..] => {
            let _ = File::open("mayan.in");
            println!("{}", words.join(" "));
        }
        ["print", ref words @ ..] => println!("{}", words.join(" ")),
        ["spin"] => spin(),
        ["spin-in-thread"] => thread::spawn(spin).join().unwrap(),
        ["spin-in-child"] => {
            Command::new(env::current_exe()?).arg("spin").status()?;
        }
        [
            mode @ ("sleep" | "reserve" | "touch" | "touch-and-hang" | "recurse"),
            amount,
        ] => {
            take(mode, amount.parse().unwrap());
            println!("-1");
        }
        // As a compiler.
        ["copy-self", _source, binary] => {
            fs::copy(env::current_exe()?, binary)?;
        }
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

/// Nor is this for ever.
fn spin() {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(120) {}
}

/// Takes so many milliseconds or megabytes.
fn take(mode: &str, amount: usize) {
    match mode {
        "sleep" => thread::sleep(Duration::from_millis(amount as u64)),
        "reserve" => drop(black_box(vec![0_u8; amount << 20])),
        "recurse" => recurse((&raw const amount).addr() - (amount << 20)),
        _ => {
            let _memory = black_box(vec![1_u8; amount << 20]);
            if mode == "touch-and-hang" {
                hang();
            }
        }
    }
}

/// Fills the stack down to the address `end`.
fn recurse(end: usize) {
    let frame = [1_u8; 1024];
    if frame.as_ptr().addr() > end {
        recurse(end);
    }
    black_box(&frame);
}

fn flood(mut out: impl Write) -> io::Result<()> {
    (0..2000).try_for_each(|_| out.write_all(&[b'1'; 1 << 16]))
}
