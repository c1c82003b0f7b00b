//! No listener is in reach but the tree's own, and those that the policy names.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::process::Stdio;

use super::{AS_IT_IS, Bench};

fn listener() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

#[test]
fn other_listeners_are_out_of_reach() {
    Bench::on_each_kernel(|bench| {
        let (tcp, port) = listener();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let folder = bench.world.scratch("sockets");
        std::fs::create_dir(&folder).unwrap();
        bench.policy(&format!("[bash]\nread = [{folder:?}]"));
        let _stream = UnixListener::bind(folder.join("stream")).unwrap();
        let _datagram = UnixDatagram::bind(folder.join("datagram")).unwrap();
        let name = format!("standin-test-{port}");
        let _named = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap();
        let udp_port = udp.local_addr().unwrap().port();
        bench.refuses(
            &format!("port, udp, folder, name = {port}, {udp_port}, {folder:?}, {name:?}"),
            &[
                "socket().connect(('127.0.0.1', port))",
                "socket().connect(('0.0.0.0', port))",
                "socket(AF_INET6).connect(('::ffff:127.0.0.1', port))",
                "socket().sendto(b'x', MSG_FASTOPEN, ('127.0.0.1', port))",
                "socket().sendmsg([b'x'], [], MSG_FASTOPEN, ('127.0.0.1', port))",
                "socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp))",
                "socket(AF_INET, SOCK_STREAM, 262)",
                "socket(AF_NETLINK, SOCK_RAW)",
                "socket().setsockopt(IPPROTO_IP, IP_OPTIONS, bytes(4))",
                "socket().setsockopt(SOL_SOCKET, SO_BINDTODEVICE, b'lo')",
                "socket().setsockopt(IPPROTO_TCP, 30, 1)",
                "socket(AF_UNIX).connect(folder + '/stream')",
                "os.symlink(folder + '/stream', 'link'); socket(AF_UNIX).connect('link')",
                "socket(AF_UNIX).connect('\\0' + name)",
                "socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'x', folder + '/datagram')",
                "socketpair(AF_UNIX, SOCK_RAW)[0].sendto(b'x', folder + '/datagram')",
                "check(libc.syscall(425, 1, ctypes.create_string_buffer(120)))",
            ],
        );
        tcp.set_nonblocking(true).unwrap();
        assert!(tcp.accept().is_err());
    });
}

#[test]
fn a_tree_listens_on_loopback_alone_and_shares_no_port() {
    Bench::on_each_kernel(|bench| {
        let on_loopback = "assert s.getsockname()[0] == '127.0.0.1'";
        let results = bench.attempts(
            "",
            &[
                &format!("s = socket(); s.bind(('0.0.0.0', 0)); {on_loopback}"),
                &format!("s = socket(); s.listen(); {on_loopback}"),
                "s.setsockopt(SOL_SOCKET, SO_REUSEPORT, 1); assert not s.getsockopt(SOL_SOCKET, SO_REUSEPORT)",
            ],
        );
        assert_eq!(results, ["ok"; 3]);
    });
}

#[test]
fn a_port_that_the_tree_has_given_up_is_out_of_reach() {
    Bench::on_each_kernel(|bench| {
        for giving_up in ["close()", "shutdown(0)"] {
            let go = bench.desk().join("go");
            let script = format!(
                "import os, socket, time\ns = socket.socket(); s.listen(); address = s.getsockname(); s.{giving_up}\n\
                 print(address[1], flush=True)\nwhile not os.path.exists({go:?}): time.sleep(0.01)\n\
                 os.remove({go:?}); exit(socket.socket().connect_ex(address))"
            );
            let mut process = bench.process("");
            let mut child =
                process.arg(format!("python3 - <<'E'\n{script}\nE")).stdout(Stdio::piped()).spawn().unwrap();
            let port = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
            let _ours = TcpListener::bind(format!("127.0.0.1:{port}")).unwrap();
            std::fs::write(go, "").unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(libc::ECONNREFUSED));
        }
    });
}

#[test]
fn a_private_address_is_reached_only_if_the_policy_gives_it() {
    let bench = Bench::new(AS_IT_IS);
    let (server, port) = listener();
    std::thread::spawn(move || {
        for mut client in server.incoming().flatten() {
            BufReader::new(&client).lines().map_while(Result::ok).find(String::is_empty);
            client.write_all(b"HTTP/1.0 200 OK\r\n\r\nreached").unwrap();
        }
    });
    let by_proxy = format!("curl -fsS --noproxy '' http://localhost:{port}/");
    let directly = format!("curl -fsS http://127.0.0.1:{port}/");
    assert!(bench.bash(&by_proxy).err().contains("standin: the sandbox refused a connection: localhost:"));
    bench.policy("[bash]\nnetwork = ['localhost']");
    assert!(bench.bash(&by_proxy).err().contains("private address"));
    bench.bash(&directly).err();
    bench.policy(&format!("[bash]\nnetwork = ['localhost', '127.0.0.1:{port}']"));
    assert_eq!([bench.bash(&by_proxy).ok(), bench.bash(&directly).ok()], ["reached"; 2]);
    let (_other, other_port) = listener();
    bench.refuses("", &[&format!("socket().connect(('127.0.0.1', {other_port}))")]);
    bench.policy("[bash]\nnetwork = ['https://example.com/']");
    assert!(bench.bash("true").err().contains("is not a host"));
}
