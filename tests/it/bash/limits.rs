//! Bounds on processes, memory and the desk's size. Each line would wait a minute if it were not stopped.

use super::{AS_IT_IS, Bench};

#[test]
fn processes_and_memory_are_bounded_for_the_whole_tree() {
    Bench::on_each_kernel(|bench| {
        bench.policy("[bash]\nmax_processes = 20\nmax_memory_mb = 60");
        let hog = "python3 -c 'import time; held = b\"x\" * (25 << 20); time.sleep(60)'";
        let threads = "python3 -c 'import threading as t, time\nfor _ in range(170): t.Thread(target=time.sleep, args=[60]).start()'";
        for (line, limit) in [
            ("for n in {1..30}; do (setsid sleep 60 &); done; sleep 60", "20 processes"),
            (threads, "20 processes"),
            (&format!("for n in 1 2 3; do {hog} & sleep 0.3; done; wait"), "60 MB of memory"),
        ] {
            let ran = bench.bash(line);
            assert!(ran.code == 137 && ran.stderr.contains(limit), "{ran:?}");
        }
    });
}

#[test]
fn a_full_desk_takes_no_more_until_it_is_tidied() {
    let bench = Bench::new(AS_IT_IS);
    bench.policy("[bash]\nmax_disk_mb = 4");
    let fill =
        "mkdir big; for n in {1..12}; do head -c 1M /dev/urandom > big/$n; sleep 0.05; done; chmod 0 big; sleep 60";
    let ran = bench.bash(fill);
    assert!(ran.code == 137 && ran.stderr.contains("over the sandbox's 4 MB"), "{ran:?}");
    assert!(bench.bash("echo more > file").err().contains("until you remove some"));
    bench.bash("chmod 700 big; rm -r big").ok();
    assert_eq!(bench.bash("echo more > file; cat file").ok(), "more");
}
