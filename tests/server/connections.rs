//! Clients that say too little, and a log that can't be written.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Stdio,
    time::Duration,
};

use super::*;

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";

/// The timeout is only there to end a test that hangs.
fn connect(url: &str, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
    _ = stream.write_all(sent.as_bytes());
    stream
}

fn is_answered(stream: &TcpStream) -> bool {
    BufReader::new(stream).lines().next().is_some_and(|it| it.is_ok_and(|it| it.contains("200")))
}

#[test]
fn silent_half_sent_and_idle_connections_are_dropped() {
    let cluster = Cluster::with_flags(&["--timeout-seconds", "1"]);
    let half_a_body = "POST /api/v1/sessions HTTP/1.1\r\nHost: test\r\n\
        Content-Type: application/json\r\nContent-Length: 50\r\n\r\n{";
    for mut stream in
        ["", "GET /healthz HT", half_a_body, HEALTH].map(|it| connect(cluster.url(), it))
    {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn one_address_gets_only_its_share_of_the_connections() {
    let cluster = Cluster::with_flags(&["--max-connections", "6"]);
    let url = cluster.url();
    let held = [(); 2].map(|()| connect(url, HEALTH));
    assert!(held.iter().all(is_answered));
    assert!(!is_answered(&connect(url, HEALTH)));
    drop(held);
    assert!((0..100_000).any(|_| is_answered(&connect(url, HEALTH))));
}

#[test]
#[cfg(target_os = "linux")]
fn a_log_that_is_full_or_never_read_holds_no_request_up() {
    for log in [std::fs::File::create("/dev/full").unwrap().into(), Stdio::piped()] {
        let (folder, mut command) = (tempfile::tempdir().unwrap(), cluster::command());
        command.args(["--listen", "127.0.0.1:0"]).current_dir(&folder).env_remove("RUST_LOG");
        let mut server = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let url = line.unwrap().unwrap().replace("Listening on ", "");
        // Their lines are more than a pipe holds.
        let answered = (0..700).take_while(|_| is_answered(&connect(&url, HEALTH))).count();
        server.kill().unwrap();
        server.wait().unwrap();
        assert_eq!(answered, 700);
    }
}
